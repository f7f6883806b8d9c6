using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>
/// Whether objects overlap, touch or stand apart, part by part. Boxes that meet prove nothing, so a pair that cannot be
/// tested on its true shapes is undecided.
/// </summary>
internal sealed class Clashes(double tolerance)
{
    private readonly Dictionary<Guid, ClashBody[]> bodies = [];

    public string Method(ModelObject first, ModelObject second)
    {
        ClashBody[] all = [.. BodiesOf(first), .. BodiesOf(second)];
        return all.All(body => body.IsWire) ? "curve" : all.All(body => body.IsWire || body.IsSurface) ? "brep" : "bbox";
    }

    /// <summary>Set for an object with a part that might be anywhere.</summary>
    public LeftOut? Unbounded(ModelObject item) => BodiesOf(item).FirstOrDefault(body => !body.IsBounded) is { Part: var part }
        ? LeftOut.Of(part, part.Defect ?? "It has no bounding box.")
        : null;

    /// <summary>Throws if two plain objects need live Rhino, or if Rhino fails on them.</summary>
    public Clash Between(ModelObject first, ModelObject second) =>
        Plain(first) is { } one && Plain(second) is { } other ? Meet(one, other) : AsFarAsKnown(first, second);

    /// <summary>As <see cref="Between"/>, but what cannot be worked out is undecided.</summary>
    public Clash AsFarAsKnown(ModelObject first, ModelObject second)
    {
        var (own, theirs) = (Bounded(first), Bounded(second));
        List<Clash> found = [.. BoxPairs.Near([.. own.Select(body => body.Box)], [.. theirs.Select(body => body.Box)], tolerance)
            .Select(pair => TryMeet(own[pair.First], theirs[pair.Second]))];
        var places = found.Sum(clash => clash.Intersections);
        if (found.Exists(clash => clash.Contact == Contact.Overlapping))
        {
            return new(Contact.Overlapping, places, 0);
        }

        var doubt = found.Find(clash => clash.Contact == Contact.Undecided)?.Reason ?? (Unbounded(first) ?? Unbounded(second))?.Reason;
        return doubt is not null ? Clash.Undecided(doubt)
            : found.Exists(clash => clash.Contact == Contact.Touching) ? new(Contact.Touching, places, 0)
            : new(Contact.Apart, 0);
    }

    private ClashBody[] BodiesOf(ModelObject item) => bodies.GetValueOrDefault(item.Id) ?? (bodies[item.Id] = ClashBody.Of(item));

    private ClashBody[] Bounded(ModelObject item) => Array.FindAll(BodiesOf(item), body => body.IsBounded);

    private ClashBody? Plain(ModelObject item) => BodiesOf(item) is [{ IsBounded: true, Part.Parent: null } only] ? only : null;

    private Clash TryMeet(ClashBody first, ClashBody second)
    {
        Interruption.Check();
        try
        {
            return Meet(first, second);
        }
        catch (CadException failure) when (failure.Code is Codes.NeedsLive or Codes.GeometryFailed)
        {
            return Clash.Undecided(failure.Message);
        }
    }

    private Clash Meet(ClashBody first, ClashBody second)
    {
        var apart = Bounds.Gap(first.Box, second.Box) > tolerance;
        if (new[] { first.Part, second.Part }.FirstOrDefault(part => part.Defect is not null) is { } damaged)
        {
            return apart ? new(Contact.Apart, 0) : Clash.Undecided($"{damaged}: {damaged.Defect}");
        }

        if (first.IsSurface && second.IsSurface && first.Polyhedron is { } one && second.Polyhedron is { } other)
        {
            var boxesTouch = !apart && one.FillsItsBox && other.FillsItsBox && !ReachInto(first.Box, second.Box);
            return boxesTouch ? new(Contact.Touching, 1, 0) : one.Meet(other, tolerance);
        }

        return (first, second) switch
        {
            _ when apart => new(Contact.Apart, 0),
            ({ IsSurface: true }, { IsSurface: true }) => Kernel.Clash(first.Geometry, second.Geometry, tolerance),
            ({ IsWire: true }, { IsWire: true }) => OfWires(first.Geometry, second.Geometry),
            ({ IsWire: true }, { Polyhedron: { } flat }) => flat.Meet(LinesOf(first.Geometry), tolerance),
            ({ Polyhedron: { } flat }, { IsWire: true }) => flat.Meet(LinesOf(second.Geometry), tolerance),
            _ => Clash.Undecided($"The boxes of {first.Part} and {second.Part} meet, and there is no exact test between such shapes."),
        };
    }

    private Line[] LinesOf(GeometryBase wire)
    {
        var points = wire is Point { Location: var at } ? [at, at] : Segments.Flatten((Curve)wire, tolerance / 4);
        return [.. points.Zip(points.Skip(1), (from, to) => new Line(from, to))];
    }

    private Clash OfWires(GeometryBase first, GeometryBase second) => (first, second) switch
    {
        (Curve one, Curve other) => OfCurves(one, other),
        (Curve, Point) => OfWires(second, first),
        (Point point, Curve curve) when new CurveLocator(curve).Closest(point.Location).Distance is var gap && gap > tolerance =>
            new(Contact.Apart, 0, gap),

        // Two points get here only when their boxes meet.
        _ => new(Contact.Touching, 1, 0),
    };

    private Clash OfCurves(Curve first, Curve second)
    {
        var (points, overlaps) = Kernel.Intersect(first, second, tolerance);
        bool IsEnd(Curve curve, Point3d point) =>
            !curve.IsClosed && Math.Min(point.DistanceTo(curve.PointAtStart), point.DistanceTo(curve.PointAtEnd)) <= 2 * tolerance;
        var crossing = overlaps.Count > 0 || points.Any(point => !IsEnd(first, point) && !IsEnd(second, point));
        return points.Count + overlaps.Count is > 0 and var count
            ? new(crossing ? Contact.Overlapping : Contact.Touching, count, 0)
            : new(Contact.Apart, 0);
    }

    private bool ReachInto(BoundingBox first, BoundingBox second)
    {
        bool Reaches(int axis) => Math.Min(first.Max[axis] - second.Min[axis], second.Max[axis] - first.Min[axis]) > tolerance;
        return Reaches(0) && Reaches(1) && Reaches(2);
    }
}
