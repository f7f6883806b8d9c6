using System.Drawing;
using CadBridge.Modeling;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>Pixels with a depth buffer, which Skia does not have. All faces must be drawn before the lines that they may hide.</summary>
internal sealed class Raster(Camera camera, Color background)
{
    // Keeps the first of two faces that coincide, rather than a speckle of both.
    private const float SameDepth = 0.02f;

    private readonly int width = camera.Width;
    private readonly int height = camera.Height;
    private readonly float[] nearness = Filled(camera.Width * camera.Height, float.MinValue);
    private readonly int[] owners = new int[camera.Width * camera.Height];
    private readonly Vector3d keyLight = (-0.45 * camera.Right) + (0.7 * camera.Up) + (0.55 * camera.Back);

    /// <summary>Row by row from the top, as ARGB.</summary>
    public int[] Pixels { get; } = Filled(camera.Width * camera.Height, background.ToArgb());

    /// <param name="normals">The unit normals at the facet's corners, held as a facet of their own.</param>
    /// <param name="owner">A number above zero, the same for all facets of one object.</param>
    public void Fill(Facet facet, Facet normals, Color color, int owner)
    {
        var side = facet.Normal * (camera.IsPerspective ? camera.Location - facet.A : camera.Back) < 0 ? -1 : 1;
        double Light(Point3d normal) =>
            0.64
                + (0.1 * Math.Abs(new Vector3d(normal) * camera.Back))
                + (0.34 * Math.Max(-0.25, side * (new Vector3d(normal) * keyLight)));
        var light = new Vector3d(Light(normals.A), Light(normals.B), Light(normals.C));
        if (camera.Clearance(facet.A) >= 0 && camera.Clearance(facet.B) >= 0 && camera.Clearance(facet.C) >= 0)
        {
            Scan(facet, light, color, owner);
            return;
        }

        foreach (var part in Facet.Fan(Facet.Clip([facet.A, facet.B, facet.C], camera.Clearance)))
        {
            Scan(part, new(light.X, light.X, light.X), color, owner);
        }
    }

    /// <summary>Darkens the rim of each object, since a curved one has no edge there.</summary>
    public void Outline(IReadOnlyList<Color> colors)
    {
        for (var at = 0; at < owners.Length - width; at++)
        {
            foreach (var beside in (ReadOnlySpan<int>)[at % width == width - 1 ? at : at + 1, at + width])
            {
                if (owners[at] != owners[beside])
                {
                    Pixels[at] = Pixels[beside] = colors[owners[nearness[at] > nearness[beside] ? at : beside] - 1].ToArgb();
                }
            }
        }
    }

    /// <param name="thickness">In pixels.</param>
    public void Stroke(Point3d from, Point3d to, Color color, int thickness)
    {
        if (Facet.Clip([from, to], camera.Clearance) is not [var start, var end, ..])
        {
            return;
        }

        Point3d[] line = [camera.Project(start), camera.Project(end)];
        Func<Point3d, double>[] borders = [point => point.X, point => point.Y, point => width - point.X, point => height - point.Y];
        line = borders.Aggregate(line, (ends, border) => [.. Facet.Clip(ends, border).Take(2)]);
        if (line is [var first, var last])
        {
            var steps = (int)Math.Max(Math.Abs(last.X - first.X), Math.Abs(last.Y - first.Y)) + 1;
            for (var step = 0; step <= steps; step++)
            {
                Dab(first + ((double)step / steps * (last - first)), color.ToArgb(), thickness);
            }
        }
    }

    private static T[] Filled<T>(int length, T value)
    {
        var values = new T[length];
        Array.Fill(values, value);
        return values;
    }

    private void Dab(Point3d at, int argb, int thickness)
    {
        var (left, top) = ((int)Math.Round(at.X - (thickness / 2.0)), (int)Math.Round(at.Y - (thickness / 2.0)));
        for (var y = Math.Max(top, 0); y < Math.Min(top + thickness, height); y++)
        {
            for (var x = Math.Max(left, 0); x < Math.Min(left + thickness, width); x++)
            {
                if (at.Z + 1.5 >= Deepest(x, y))
                {
                    Pixels[(y * width) + x] = argb;
                }
            }
        }
    }

    // A line on a face that slopes away is level with a neighbouring pixel rather than with its own.
    private float Deepest(int x, int y) => Math.Min(
        Math.Min(nearness[(y * width) + Math.Max(x - 1, 0)], nearness[(y * width) + Math.Min(x + 1, width - 1)]),
        Math.Min(nearness[(Math.Max(y - 1, 0) * width) + x], nearness[(Math.Min(y + 1, height - 1) * width) + x]));

    private void Scan(Facet facet, Vector3d light, Color color, int owner)
    {
        var (a, b, c) = (camera.Project(facet.A), camera.Project(facet.B), camera.Project(facet.C));
        var area = ((b.X - a.X) * (c.Y - a.Y)) - ((b.Y - a.Y) * (c.X - a.X));
        var (left, right) = Range(a.X, b.X, c.X, width);
        var (top, bottom) = Range(a.Y, b.Y, c.Y, height);
        for (var y = top; y < bottom && Math.Abs(area) > 1e-9; y++)
        {
            for (var x = left; x < right; x++)
            {
                var (dx, dy) = (x + 0.5 - a.X, y + 0.5 - a.Y);
                var (towardB, towardC) = (
                    ((dx * (c.Y - a.Y)) - (dy * (c.X - a.X))) / area, (((b.X - a.X) * dy) - ((b.Y - a.Y) * dx)) / area);
                var near = (float)(a.Z + (towardB * (b.Z - a.Z)) + (towardC * (c.Z - a.Z)));
                var at = (y * width) + x;
                if (towardB >= -1e-9 && towardC >= -1e-9 && towardB + towardC <= 1 + 1e-9 && near > nearness[at] + SameDepth)
                {
                    var shade = Math.Clamp(light.X + (towardB * (light.Y - light.X)) + (towardC * (light.Z - light.X)), 0, 1);
                    (nearness[at], owners[at]) = (near, owner);
                    Pixels[at] = (255 << 24) | ((int)(color.R * shade) << 16) | ((int)(color.G * shade) << 8) | (int)(color.B * shade);
                }
            }
        }
    }

    private static (int From, int To) Range(double a, double b, double c, int size) =>
        ((int)Math.Clamp(Math.Min(a, Math.Min(b, c)), 0, size), (int)Math.Clamp(Math.Max(a, Math.Max(b, c)) + 1, 0, size));
}
