using System.Runtime.CompilerServices;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>
/// Pixels with a depth buffer, which Skia does not have. Points are as <see cref="Camera.Project"/> gives them, and colours are
/// ARGB. All faces must be drawn before the lines and marks that they may hide.
/// </summary>
internal sealed class Raster(int width, int height, int background)
{
    // Keeps the first of two faces that coincide, rather than a speckle of both.
    private const float SameDepth = 0.02f;

    // What lies on a face shows although rounding, or the face's own chords, put it this far behind.
    private const float OnFace = 1.5f;

    private readonly float[] nearness = Filled(width * height, float.MinValue);
    private readonly int[] owners = new int[width * height];
    private readonly int[] pixels = Filled(width * height, background);

    /// <summary>False for most triangles of a large model, which are off the picture or fall between the pixels.</summary>
    public bool MayShow(in Point3d a, in Point3d b, in Point3d c) =>
        Range(a.X, b.X, c.X, width) is var (left, right) && left < right
        && Range(a.Y, b.Y, c.Y, height) is var (top, bottom) && top < bottom;

    /// <param name="light">The share of the colour at each corner.</param>
    /// <param name="owner">The same for all of one object. Zero is for a mark, such as a letter, which hides nothing.</param>
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    public void Fill(in Point3d a, in Point3d b, in Point3d c, Vector3d light, int colour, int owner)
    {
        var area = ((b.X - a.X) * (c.Y - a.Y)) - ((b.Y - a.Y) * (c.X - a.X));
        if (!(Math.Abs(area) > 1e-9))
        {
            return;
        }

        // How much of corners B and C each pixel has, as it changes across and down.
        var (bAcross, bDown, cAcross, cDown) = ((c.Y - a.Y) / area, (a.X - c.X) / area, (a.Y - b.Y) / area, (b.X - a.X) / area);
        var (left, right) = Range(a.X, b.X, c.X, width);
        var (top, bottom) = Range(a.Y, b.Y, c.Y, height);
        var even = light.X == light.Y && light.X == light.Z ? Shaded(colour, light.X) : 0;
        for (var y = top; y < bottom; y++)
        {
            var (dx, dy) = (left + 0.5 - a.X, y + 0.5 - a.Y);
            var (bStart, cStart) = ((dx * bAcross) + (dy * bDown), (dx * cAcross) + (dy * cDown));
            var (from, to) = (0.0, right - left - 1.0);
            Narrow(ref from, ref to, bStart, bAcross);
            Narrow(ref from, ref to, cStart, cAcross);
            Narrow(ref from, ref to, 1 - bStart - cStart, -bAcross - cAcross);
            for (var x = Math.Ceiling(from); x <= to; x++)
            {
                var (ofB, ofC, at) = (bStart + (x * bAcross), cStart + (x * cAcross), (y * width) + left + (int)x);
                var near = (float)(a.Z + (ofB * (b.Z - a.Z)) + (ofC * (c.Z - a.Z)));
                if (owner == 0)
                {
                    pixels[at] = near + OnFace >= nearness[at] ? colour : pixels[at];
                }
                else if (near > nearness[at] + SameDepth)
                {
                    (nearness[at], owners[at]) = (near, owner);
                    pixels[at] = even != 0 ? even : Shaded(colour, light.X + (ofB * (light.Y - light.X)) + (ofC * (light.Z - light.X)));
                }
            }
        }
    }

    /// <summary>Darkens the rim of each object, since a curved one has no edge there.</summary>
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    public void Outline(List<int> inkByOwner)
    {
        void Part(int at, int beside) =>
            pixels[at] = pixels[beside] = inkByOwner[owners[nearness[at] > nearness[beside] ? at : beside] - 1];
        var ownerAt = owners;
        for (var at = 0; at < ownerAt.Length - width; at++)
        {
            if (ownerAt[at] != ownerAt[at + 1] && (at + 1) % width != 0)
            {
                Part(at, at + 1);
            }

            if (ownerAt[at] != ownerAt[at + width])
            {
                Part(at, at + width);
            }
        }
    }

    /// <param name="thickness">In pixels.</param>
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    public void Stroke(in Point3d start, in Point3d end, int colour, int thickness)
    {
        var (dx, dy, dz) = (end.X - start.X, end.Y - start.Y, end.Z - start.Z);
        var (from, to) = (0.0, 1.0);
        Narrow(ref from, ref to, start.X - 1, dx);
        Narrow(ref from, ref to, width - 2 - start.X, -dx);
        Narrow(ref from, ref to, start.Y - 1, dy);
        Narrow(ref from, ref to, height - 2 - start.Y, -dy);
        var steps = from <= to ? (int)((to - from) * Math.Max(Math.Abs(dx), Math.Abs(dy))) + 1 : -1;
        var stride = (to - from) / steps;
        for (var step = 0; step <= steps; step++)
        {
            var share = from + (step * stride);
            var (x, y) = (start.X + (share * dx), start.Y + (share * dy));
            if (Shows(x, y, start.Z + (share * dz)))
            {
                Dab((int)(x + 0.5 - (thickness / 2.0)), (int)(y + 0.5 - (thickness / 2.0)), colour, thickness);
            }
        }
    }

    /// <summary>Averages each square of four pixels, row by row from the top.</summary>
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    public void HalveInto(Span<int> smaller)
    {
        const int RedAndBlue = 0xFF00FF, Green = 0xFF00;
        for (int y = 0, next = 0; y < height; y += 2)
        {
            for (var at = y * width; at < (y + 1) * width; at += 2)
            {
                var (a, b, c, d) = (pixels[at], pixels[at + 1], pixels[at + width], pixels[at + width + 1]);
                var outer = ((a & RedAndBlue) + (b & RedAndBlue) + (c & RedAndBlue) + (d & RedAndBlue)) >> 2;
                var middle = ((a & Green) + (b & Green) + (c & Green) + (d & Green)) >> 2;
                smaller[next++] = (255 << 24) | (outer & RedAndBlue) | (middle & Green);
            }
        }
    }

    private static T[] Filled<T>(int length, T value)
    {
        var values = GC.AllocateUninitializedArray<T>(length);
        Array.Fill(values, value);
        return values;
    }

    // The pixels whose middles lie between the least and the greatest of three places.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static (int From, int To) Range(double a, double b, double c, int size)
    {
        var (least, greatest) = a < b ? (a, b) : (b, a);
        (least, greatest) = (c < least ? c : least, c > greatest ? c : greatest);
        return least < size && greatest > 0
            ? (least > 0 ? (int)Math.Ceiling(least - 0.5) : 0, greatest < size ? (int)(greatest + 0.5) : size)
            : (0, 0);
    }

    // Keeps the part of a range in which start + slope * x is not negative.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static void Narrow(ref double from, ref double to, double start, double slope)
    {
        const double Rounding = 1e-9;
        var (atFrom, atTo) = (start + Rounding + (slope * from), start + Rounding + (slope * to));
        if (!(atFrom >= 0 || atTo >= 0))
        {
            to = from - 1;
        }
        else if (atFrom < 0)
        {
            from = -(start + Rounding) / slope;
        }
        else if (atTo < 0)
        {
            to = -(start + Rounding) / slope;
        }
    }

    private static int Shaded(int colour, double light)
    {
        var share = (int)(256 * Math.Clamp(light, 0, 1));
        return (255 << 24) | ((int)((uint)((colour & 0xFF00FF) * share) >> 8) & 0xFF00FF) | ((((colour & 0xFF00) * share) >> 8) & 0xFF00);
    }

    // A line on a face that slopes away is level with a neighbouring pixel rather than with its own.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private bool Shows(double x, double y, double near)
    {
        var (at, reach) = ((Math.Clamp((int)y, 1, height - 2) * width) + Math.Clamp((int)x, 1, width - 2), near + OnFace);
        return reach >= nearness[at] || reach >= nearness[at - 1] || reach >= nearness[at + 1]
            || reach >= nearness[at - width] || reach >= nearness[at + width];
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private void Dab(int left, int top, int colour, int thickness)
    {
        for (var y = Math.Max(top, 0); y < Math.Min(top + thickness, height); y++)
        {
            for (var x = Math.Max(left, 0); x < Math.Min(left + thickness, width); x++)
            {
                pixels[(y * width) + x] = colour;
            }
        }
    }
}
