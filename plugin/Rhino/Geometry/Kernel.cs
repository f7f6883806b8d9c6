using Rhino;
using Rhino.Geometry;
using Rhino.Geometry.Intersect;

namespace CadBridge.Modeling;

internal static partial class Kernel
{
    private const double MassTolerance = 1e-9;
    private const int DevelopableRulings = 20;

    public static partial Mass Area(Brep brep)
    {
        using var mass = AreaMassProperties.Compute(
            brep, area: true, firstMoments: true, secondMoments: false, productMoments: false, MassTolerance, MassTolerance)
            ?? throw Failed("measure the area");
        return new(mass.Area, mass.Centroid);
    }

    public static partial Mass Volume(Brep brep)
    {
        using var mass = VolumeMassProperties.Compute(
            brep, volume: true, firstMoments: true, secondMoments: false, productMoments: false, MassTolerance, MassTolerance)
            ?? throw Failed("measure the volume");
        return new(mass.Volume, mass.Centroid);
    }

    public static partial CurveMeeting Intersect(Curve first, Curve second, double tolerance)
    {
        using var found = Intersection.CurveCurve(first, second, tolerance, tolerance);
        IntersectionEvent[] events = found is null ? [] : [.. found];
        return new(
            [.. events.Where(item => item.IsPoint).Select(item => item.PointA)],
            [.. events.Where(item => item.IsOverlap).Select(item => first.Trim(item.OverlapA) ?? throw Failed("cut out the overlap"))]);
    }

    public static partial Clash Clash(GeometryBase first, GeometryBase second, double tolerance)
    {
        var (one, other) = (ClashShape(first), ClashShape(second));
        var answered = Intersection.BrepBrep(one, other, tolerance, out var curves, out var points);
        var count = curves.Length + points.Length;
        bool? Overlaps()
        {
            if (Holds(one, other, tolerance) || Holds(other, one, tolerance))
            {
                return true;
            }

            // False comes with empty lists, and may mean a miss. It is taken for a failure only if the meshes do meet.
            if (curves.Length == 0)
            {
                return !answered && MeshClash.Search(Mesh(one, 0.5), Mesh(other, 0.5), tolerance, 1) is [_, ..] ? null : false;
            }

            return one.IsSolid && other.IsSolid ? ShareVolume(one, other, tolerance) : CrossAsSheets(one, other, curves, tolerance);
        }

        return Overlaps() switch
        {
            null => Modeling.Clash.Undecided("The two meet, but Rhino could not work out whether they reach into each other."),
            true => new(Contact.Overlapping, count),
            false => new(count > 0 ? Contact.Touching : Contact.Apart, count),
        };
    }

    public static partial IEnumerable<Curve> Section(Brep brep, Plane plane, double tolerance)
    {
        if (Intersection.BrepPlane(brep, plane, tolerance, out var curves, out _))
        {
            return curves;
        }

        // False is also the answer for a plane that misses.
        return Sections.SurelyCuts(brep, plane, tolerance) ? throw Failed("cut the section") : [];
    }

    public static partial Brep[] Join(IReadOnlyList<Brep> breps, double tolerance) =>
        [.. (Brep.JoinBreps(breps, tolerance) ?? throw Failed("join the faces")).Select(FacingOutward)];

    public static partial Brep? Cap(Brep brep, double tolerance) =>
        brep.CapPlanarHoles(tolerance) is { } capped ? FacingOutward(capped) : null;

    // CreateFromLoft has given up its developable style.
    public static partial Brep[] Loft(IReadOnlyList<Curve> curves, LoftStyle style, bool closed) => style == LoftStyle.Developable
        ? Brep.CreateDevelopableLoft(curves[0], curves[1], reverse0: false, reverse1: false, DevelopableRulings)
        : Brep.CreateFromLoft(curves, Point3d.Unset, Point3d.Unset, (LoftType)style, closed) ?? [];

    public static partial Brep[] Pipe(Curve rail, double radius, bool cap, bool fitRail, IModel model) =>
        Brep.CreatePipe(rail, radius, false, cap ? PipeCapMode.Flat : PipeCapMode.None, fitRail, model.Tolerance, AngleTolerance(model))
            ?? [];

    public static partial Curve[] Offset(Curve curve, Vector3d normal, double distance, CornerStyle corners, double tolerance)
    {
        // A point just beside the middle of the first smooth piece names the side, whichever sign Rhino gives it.
        var piece = Segments.Smooth(curve)[0];
        var right = Vector3d.CrossProduct(piece.TangentAt(piece.Domain.Mid), normal);
        var beside = piece.PointAt(piece.Domain.Mid) + (Math.CopySign(10 * tolerance, distance) * right);
        return curve.Offset(beside, normal, Math.Abs(distance), tolerance, (CurveOffsetCornerStyle)corners) ?? [];
    }

    public static partial Curve? FilletCorners(Curve curve, double radius, IModel model) =>
        Curve.CreateFilletCornersCurve(curve, radius, model.Tolerance, AngleTolerance(model));

    public static partial Mesh Mesh(GeometryBase geometry, double density)
    {
        if (geometry is SubD subD)
        {
            return Rhino.Geometry.Mesh.CreateFromSubD(subD, 1 + (int)Math.Round(4 * density));
        }

        using var settings = new MeshingParameters(density);
        var whole = new Mesh();
        whole.Append(Rhino.Geometry.Mesh.CreateFromBrep(Shapes.AsBrep(geometry), settings) ?? throw Failed("mesh the object"));
        return whole;
    }

    /// <summary>An inward solid stands for all space outside it, which would turn a boolean operation around.</summary>
    public static Brep FacingOutward(Brep brep)
    {
        if (brep.SolidOrientation != BrepSolidOrientation.Inward)
        {
            return brep;
        }

        var flipped = brep.DuplicateBrep();
        flipped.Flip();
        return flipped;
    }

    public static double AngleTolerance(IModel model) => RhinoMath.ToRadians(model.AngleToleranceDegrees);

    private static Brep ClashShape(GeometryBase geometry) =>
        FacingOutward(
            (geometry is Mesh mesh ? Brep.CreateFromMesh(mesh, true) : Shapes.AsBrep(geometry))
                ?? throw Failed("read the object as a Brep"));

    private static bool Holds(Brep outer, Brep inner, double tolerance) =>
        outer.IsSolid && inner.Vertices.Any(vertex => outer.IsPointInside(vertex.Location, tolerance, strictlyIn: true));

    private static bool? ShareVolume(Brep one, Brep other, double tolerance) => Brep.CreateBooleanIntersection(one, other, tolerance)
        ?.Any(part => part.IsSolid && Math.Abs(Volume(part).Amount) > tolerance * Area(part).Amount / 2);

    // A sheet that meets another only with its rim touches it. Where it so meets a solid, it may also lie inside.
    private static bool? CrossAsSheets(Brep one, Brep other, Curve[] meetings, double tolerance)
    {
        Curve[] rims = [.. one.DuplicateEdgeCurves(nakedOnly: true), .. other.DuplicateEdgeCurves(nakedOnly: true)];
        bool IsOnRim(Curve meeting) => rims.Any(rim => rim.ClosestPoint(meeting.PointAt(meeting.Domain.Mid), out _, 2 * tolerance));
        return !meetings.All(IsOnRim) ? true : one.IsSolid || other.IsSolid ? null : false;
    }

    private static CadException Failed(string action) =>
        new(Codes.GeometryFailed, $"Rhino could not {action}. Check the geometry with analyze_objects.");
}
