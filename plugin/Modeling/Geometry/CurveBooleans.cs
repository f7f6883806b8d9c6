using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>
/// Unites and subtracts the areas inside closed curves of one plane. Each curve is cut where it meets another, and a piece is
/// kept if the result lies on just one side of it. The pieces are the curves' own, so arcs stay arcs.
/// </summary>
internal sealed class CurveBooleans
{
    // Off centre, so that a piece which only touches another curve at its middle is not taken to lie on it.
    private static readonly double[] Samples = [0.382, 0.854, 0.146];

    private readonly double tolerance;
    private readonly Plane plane;
    private readonly Transform toPlane;
    private readonly Operand[] operands;

    private CurveBooleans(IReadOnlyList<Curve> added, IReadOnlyList<Curve> subtracted, Plane plane, double tolerance)
    {
        (this.plane, this.tolerance, toPlane) = (plane, tolerance, Transform.PlaneToPlane(plane, Plane.WorldXY));
        operands = [.. added.Concat(subtracted).Select((curve, index) => Prepare(curve, index, subtracts: index >= added.Count))];
    }

    /// <summary>The outlines of what is left, anticlockwise about the plane's normal, and its holes, clockwise.</summary>
    /// <param name="added">Like those subtracted: closed, in the plane, and each clear of itself.</param>
    public static List<Curve> Combine(IReadOnlyList<Curve> added, IReadOnlyList<Curve> subtracted, Plane plane, double tolerance)
    {
        var work = new CurveBooleans(added, subtracted, plane, tolerance);
        work.FindMeetings();
        return CurveLoops.Chain([.. work.operands.SelectMany(work.Boundary)], plane.Normal, tolerance);
    }

    private Operand Prepare(Curve given, int index, bool subtracts)
    {
        var curve = given.DuplicateCurve();
        if (Measure.Swept(curve, curve.PointAtStart, plane.Normal).Amount < 0)
        {
            curve.Reverse();
        }

        return new(index, curve, subtracts, new(() => new(curve)), new(() => RegionOf(curve)));
    }

    private Region RegionOf(Curve curve) => new([Segments.Flatten(curve, tolerance / 2).ConvertAll(point => toPlane * point)]);

    private void FindMeetings()
    {
        foreach (var (first, second) in BoxPairs.Near([.. operands.Select(operand => operand.Box)], tolerance))
        {
            var (one, other) = (operands[first], operands[second]);
            var (points, overlaps) = Kernel.Intersect(one.Curve, other.Curve, tolerance);
            Point3d[] cuts = [.. points, .. overlaps.SelectMany(overlap => new[] { overlap.PointAtStart, overlap.PointAtEnd })];
            one.Meet(other, cuts);
            other.Meet(one, cuts);
        }
    }

    /// <summary>The pieces of one curve that bound the result, each turned to have it on its left.</summary>
    private IEnumerable<Curve> Boundary(Operand operand)
    {
        foreach (var piece in Segments.Smooth(operand.Curve).SelectMany(side => Split(side, operand.Cuts)))
        {
            Interruption.Check();
            var box = piece.GetBoundingBox(false);
            List<Sides> sides =
            [
                new(operand, Left: true, Right: false),
                .. operand.Neighbours.Where(other => Bounds.Gap(box, other.Box) <= tolerance).Select(other => SidesOf(piece, other)),
            ];
            bool IsInResult(Func<Sides, bool> holds) =>
                sides.Exists(entry => holds(entry) && !entry.Of.Subtracts) && !sides.Exists(entry => holds(entry) && entry.Of.Subtracts);

            // Of the curves that share a piece, the first speaks for all.
            var isRepeat = sides.Exists(entry => entry.Left != entry.Right && entry.Of.Index < operand.Index);
            var (left, right) = (IsInResult(entry => entry.Left), IsInResult(entry => entry.Right));
            if (left != right && !isRepeat && (left || piece.Reverse()))
            {
                yield return piece;
            }
        }
    }

    private Sides SidesOf(Curve piece, Operand other)
    {
        var (at, foot) = Samples.Select(piece.Domain.ParameterAt)
            .Select(t => (At: t, Foot: other.Locator.Value.Closest(piece.PointAt(t))))
            .MaxBy(sample => sample.Foot.Distance);
        if (foot.Distance <= tolerance)
        {
            var runsWith = piece.TangentAt(at) * other.Curve.TangentAt(foot.Parameter) > 0;
            return new(other, runsWith, !runsWith);
        }

        var point = toPlane * piece.PointAt(at);
        var isInside = other.Region.Value.Contains(point.X, point.Y);
        return new(other, isInside, isInside);
    }

    private List<Curve> Split(Curve side, List<Point3d> points)
    {
        var box = side.GetBoundingBox(false);
        var near = points.FindAll(point => Bounds.Gap(box, new(point, point)) <= tolerance);
        var locator = near.Count > 0 ? new CurveLocator(side) : null;
        var feet = near.Select(point => locator!.Closest(point)).Where(foot => foot.Distance <= tolerance);
        return Segments.CutAt(side, feet.Select(foot => foot.Parameter), tolerance);
    }

    /// <summary>Whether a curve's inside lies to the left and to the right of a piece.</summary>
    private sealed record Sides(Operand Of, bool Left, bool Right);

    private sealed record Operand(int Index, Curve Curve, bool Subtracts, Lazy<CurveLocator> Locator, Lazy<Region> Region)
    {
        public BoundingBox Box { get; } = Curve.GetBoundingBox(false);

        public List<Operand> Neighbours { get; } = [];

        public List<Point3d> Cuts { get; } = [];

        public void Meet(Operand other, Point3d[] cuts)
        {
            Neighbours.Add(other);
            Cuts.AddRange(cuts);
        }
    }
}
