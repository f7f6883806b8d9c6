using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Where one closed curve lies among others, which are named by their places in the list.</summary>
/// <param name="Inside">The nearest one around it.</param>
/// <param name="Depth">How many lie around it. At an odd depth it is a hole.</param>
/// <param name="Overlaps">A larger or earlier one that it crosses or repeats. It then holds no other.</param>
public readonly record struct Nesting(int? Inside, int Depth, int? Overlaps);

/// <summary>Closed planar curves as people draw them: in any planes, sharing sides, and sometimes overlapping.</summary>
public static class Outlines
{
    [Flags]
    private enum Sides
    {
        None = 0,
        Inside = 1,
        Outside = 2,
    }

    /// <summary>Whether a curve crosses or touches itself.</summary>
    public static bool Crosses(Curve curve, double tolerance) => PlanarLoops.Cross([curve], tolerance, tolerance);

    public static Nesting[] Nest(IReadOnlyList<Curve> curves, double tolerance)
    {
        Outline[] outlines = [.. curves.Select(curve => new Outline(curve, tolerance))];
        var pairs = BoxPairs.Near([.. outlines.Select(outline => outline.Box)], tolerance).ToList();
        var neighbours = pairs.Concat(pairs.Select(pair => (First: pair.Second, Second: pair.First)))
            .ToLookup(pair => pair.First, pair => pair.Second);

        // Largest first, so that all that can lie around a curve is settled before it.
        var settled = new Nesting?[curves.Count];
        foreach (var index in Enumerable.Range(0, curves.Count).OrderByDescending(index => outlines[index].Area))
        {
            var nesting = default(Nesting);
            foreach (var other in neighbours[index].Where(other => settled[other] is { Overlaps: null }))
            {
                var depth = settled[other]!.Value.Depth + 1;
                nesting = outlines[other].SidesOf(outlines[index]) switch
                {
                    Sides.Outside => nesting,
                    Sides.Inside => depth > nesting.Depth ? nesting with { Inside = other, Depth = depth } : nesting,
                    _ => nesting with { Overlaps = other },
                };
            }

            settled[index] = nesting;
        }

        return [.. settled.Select(nesting => nesting!.Value)];
    }

    private sealed class Outline
    {
        private readonly Plane plane;
        private readonly Line[] lines;
        private readonly Region region;
        private readonly double margin;

        public Outline(Curve curve, double tolerance)
        {
            plane = PlanarLoops.PlaneOf(curve, tolerance) ?? throw CadException.Invalid("An outline must be closed and planar.");
            var points = PlanarLoops.Outline(curve, tolerance);
            (lines, region, Box) = (PlanarLoops.Lines(points), new([points.ConvertAll(InPlane)]), new(points));
            margin = 2 * Math.Max(tolerance, 1e-6 * Box.Diagonal.Length);
            Area = Measure.Swept(curve, curve.PointAtStart, plane.Normal).Amount;
        }

        public BoundingBox Box { get; }

        public double Area { get; }

        /// <summary>On which sides of this outline another runs. None when it lies on it all the way.</summary>
        public Sides SidesOf(Outline other)
        {
            if (other.lines.Any(line => Math.Abs(plane.DistanceTo(line.From)) > margin))
            {
                return Sides.Outside;
            }

            var near = BoxPairs.Near([.. other.lines.Select(line => line.BoundingBox)], [.. lines.Select(line => line.BoundingBox)], margin)
                .ToLookup(pair => pair.First, pair => lines[pair.Second]);

            // A line that is near no side lies where the line before it does, if that is near none either.
            return Enumerable.Range(0, other.lines.Length)
                .Where(index => index == 0 || near.Contains(index) || near.Contains(index - 1))
                .SelectMany(index => Samples(other.lines[index], [.. near[index]]))
                .Select(InPlane)
                .Aggregate(Sides.None, (sides, point) => sides | (region.Contains(point.X, point.Y) ? Sides.Inside : Sides.Outside));
        }

        /// <summary>The middle of each piece of a line between the sides that it meets, unless it lies on one.</summary>
        private IEnumerable<Point3d> Samples(Line line, Line[] sides)
        {
            double[] cuts = [0, .. sides.SelectMany(side => Cuts(line, side)).Order(), 1];
            return cuts.Zip(cuts.Skip(1), (from, to) => line.PointAt((from + to) / 2))
                .Where(point => sides.All(side => Segments.Distance(side, point) > margin));
        }

        private static double[] Cuts(Line line, Line side) =>
            [Segments.Closest(line, side).First, Segments.Closest(line, side.From), Segments.Closest(line, side.To)];

        private Point3d InPlane(Point3d point) => new((point - plane.Origin) * plane.XAxis, (point - plane.Origin) * plane.YAxis, 0);
    }
}
