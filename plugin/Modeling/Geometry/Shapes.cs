using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Shapes made from curves and points, the same on either host.</summary>
public static class Shapes
{
    /// <summary>A Brep itself, or the Brep form of an extrusion, surface or hatch; else null.</summary>
    public static Brep? AsBrep(GeometryBase geometry) => geometry switch
    {
        Brep brep => brep,
        Extrusion extrusion => extrusion.ToBrep(true),
        BrepFace face => face.DuplicateFace(false),
        ClippingPlaneSurface => null,
        Surface surface => surface.ToBrep(),
        Hatch hatch => hatch.ToBrep(),
        _ => null,
    };

    /// <summary>A smooth cubic curve through points. A last point that repeats the first closes it.</summary>
    public static NurbsCurve Interpolate(IEnumerable<Point3d> points, bool closed = false)
    {
        List<Point3d> given = [.. points];
        List<Point3d> distinct = [.. given.Where((point, index) => index == 0 || point != given[index - 1])];
        if (distinct.Count > 1 && distinct[0] == distinct[^1])
        {
            distinct.RemoveAt(distinct.Count - 1);
            closed = true;
        }

        return distinct.Count >= (closed ? 3 : 2)
            ? Spline.Through(distinct, closed)
            : throw CadException.Invalid("Give at least 2 different points, or 3 for a closed curve.");
    }

    /// <summary>
    /// An extrusion where the direction is square to the curve's plane, else a Brep. Only a closed planar curve is capped.
    /// </summary>
    public static GeometryBase Extrude(Curve curve, Vector3d direction, bool cap, double tolerance) =>
        Prisms.Of(curve, [], direction, cap, tolerance);

    /// <summary>A closed solid from a closed planar curve, with holes that lie inside it and clear of each other.</summary>
    public static GeometryBase Extrude(Curve outer, IEnumerable<Curve> holes, Vector3d direction, double tolerance) =>
        Prisms.Of(outer, [.. holes], direction, cap: true, tolerance);

    /// <summary>A curve through points, straight between them except where an arc passes through one.</summary>
    /// <param name="arcAt">The indexes of the points that lie on an arc between the point before and the point after.</param>
    public static Curve LinesAndArcs(IReadOnlyList<Point3d> points, IEnumerable<int> arcAt)
    {
        var middles = arcAt.ToHashSet();
        if (middles.Any(index => index < 1 || index > points.Count - 2 || middles.Contains(index + 1)))
        {
            throw CadException.Invalid(
                $"arc_at takes indexes from 1 to {points.Count - 2}, no two in a row: each is a point on an arc between its neighbours.");
        }

        var chain = new PolyCurve();
        foreach (var index in Enumerable.Range(1, points.Count - 1).Where(index => !middles.Contains(index - 1)))
        {
            Curve piece = middles.Contains(index)
                ? new ArcCurve(new Arc(points[index - 1], points[index], points[index + 1]))
                : new LineCurve(points[index - 1], points[index]);
            if (!piece.IsValid || !chain.Append(piece))
            {
                throw CadException.Invalid($"points[{index}] repeats a neighbour, or its arc would be straight. Move it, or leave it out.");
            }
        }

        return chain.IsValid && (chain.IsClosed || points[0] != points[^1]) ? chain : Transforms.Seamless(chain);
    }

    /// <summary>Turns a curve anticlockwise about an axis, seen from the axis's end.</summary>
    public static Brep Revolve(Curve curve, Line axis, double radians, double tolerance) => Straddles(curve, axis, tolerance)
        ? throw CadException.Invalid(
            "The curve crosses the axis, so the shape would pass through itself. Split it there with split_curve, and revolve one side.")
        : JoinedIntoOne(
            [.. Segments.Smooth(curve)
                .Where(piece => !Segments.RunsAlong(piece, axis, tolerance))
                .Select(piece => Brep.CreateFromRevSurface(RevSurface.Create(piece, axis, 0, radians), false, false))],
            tolerance,
            "The curve runs along the axis. Move one of them.");

    /// <summary>One flat face inside a closed curve, with holes that lie inside it and clear of each other.</summary>
    public static Brep PlanarFace(Curve outer, IEnumerable<Curve> holes, double tolerance)
    {
        Curve[] loops = [outer, .. holes];
        var plane = RequirePlane(outer, tolerance);
        RequireFace(loops, plane, tolerance);
        return Trimmed(plane, loops);
    }

    /// <summary>
    /// Flat faces from closed curves in any planes. A curve inside another is a hole, and one inside a hole is a face again.
    /// </summary>
    public static List<Brep> PlanarFaces(IEnumerable<Curve> curves, double tolerance)
    {
        List<Brep> faces = [];
        for (List<Curve> rest = [.. curves]; rest.Count > 0;)
        {
            var (first, plane) = (rest[0], RequirePlane(rest[0], tolerance));
            var inPlane = rest.ToLookup(curve => curve == first || (curve.IsClosed && curve.IsInPlane(plane, tolerance)));
            Curve[] loops = [.. inPlane[true]];
            rest = [.. inPlane[false]];
            RequireClear(loops, tolerance);
            var around = PlanarLoops.Enclosers(loops, plane, tolerance);
            faces.AddRange(Enumerable.Range(0, loops.Length)
                .GroupBy(index => around[index].Count % 2 == 0 ? index : around[index].MaxBy(outer => around[outer].Count))
                .Select(face => Trimmed(plane, [.. face.OrderBy(index => around[index].Count).Select(index => loops[index])])));
        }

        return faces;
    }

    /// <summary>Checks that an outer curve and the inner ones after it bound one face.</summary>
    internal static void RequireFace(Curve[] loops, Plane plane, double tolerance)
    {
        if (loops.Any(loop => !loop.IsClosed || !loop.IsInPlane(plane, tolerance)))
        {
            throw CadException.Invalid("Every inner curve must be closed and lie in the plane of the outer one.");
        }

        RequireClear(loops, tolerance);
        if (loops.Length > 1 && !PlanarLoops.Enclosers(loops, plane, tolerance).Skip(1).All(around => around is [0]))
        {
            throw CadException.Invalid("Every inner curve must lie inside the outer one, and outside the other inner ones.");
        }
    }

    // Whether the curve lies in one plane with the axis, on both sides of it.
    private static bool Straddles(Curve curve, Line axis, double tolerance)
    {
        var farthest = curve.ToNurbsCurve().Points.Select(control => control.Location).MaxBy(point => axis.DistanceTo(point, false));
        return new Plane(axis.From, axis.Direction, farthest - axis.ClosestPoint(farthest, false)) is { IsValid: true } plane
            && curve.IsInPlane(plane, tolerance)
            && Bounds.Of(Transforms.Place(curve, Transform.PlaneToPlane(plane, Plane.WorldXY))).Box is var box
            && box.Min.Y < -tolerance && box.Max.Y > tolerance;
    }

    private static Brep Trimmed(Plane plane, Curve[] loops)
    {
        var face = Brep.CreateTrimmedPlane(plane, Segments.Smooth(loops[0]));
        if (face is null || loops.Skip(1).Any(hole => face.Loops.AddPlanarFaceLoop(0, BrepLoopType.Inner, Segments.Smooth(hole)) is null))
        {
            throw new CadException(Codes.GeometryFailed, "The curves do not bound a face. Check them with analyze_objects.");
        }

        return face;
    }

    private static Plane RequirePlane(Curve curve, double tolerance) => PlanarLoops.PlaneOf(curve, tolerance)
        ?? throw CadException.Invalid("A face takes closed, planar curves. Close open ones with join_objects.");

    private static void RequireClear(Curve[] loops, double tolerance)
    {
        if (PlanarLoops.Cross(loops, tolerance, tolerance))
        {
            throw CadException.Invalid(
                "A curve crosses or touches itself or another, so the inside is not defined. Redraw it clear, or use boolean_curves.");
        }
    }

    internal static Brep JoinedIntoOne(List<Brep> faces, double tolerance, string whenEmpty)
    {
        var whole = new Brep();
        foreach (var part in faces.Count > 0 ? Kernel.Join(faces, tolerance) : throw CadException.Invalid(whenEmpty))
        {
            whole.Append(part);
        }

        return whole;
    }
}
