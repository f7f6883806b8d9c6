using CadBridge.Core;
using CadBridge.Headless;
using Rhino.Geometry;

namespace CadBridge.Modeling;

internal static partial class Kernel
{
    public static partial Mass Area(Brep brep) => BrepIntegrals.Area(brep);

    public static partial Mass Volume(Brep brep) => BrepIntegrals.Volume(brep);

    public static partial CurveMeeting Intersect(Curve first, Curve second, double tolerance) =>
        new CurvePair(first, second, tolerance).Meet();

    public static partial Clash Clash(GeometryBase first, GeometryBase second, double tolerance) => throw NeedsLive(
        FormattableString.Invariant($"A clash test between curved shapes, or of more than {Polyhedron.MaxFacets} triangles,"));

    public static partial IEnumerable<Curve> Section(Brep brep, Plane plane, double tolerance) =>
        brep.Faces.SelectMany(face => FaceSections.Cut(face, plane));

    public static partial Brep[] Join(IReadOnlyList<Brep> breps, double tolerance) => Sewing.Join(breps, tolerance);

    public static partial Brep? Cap(Brep brep, double tolerance)
    {
        Curve[] rims = [.. Curve.JoinCurves(brep.DuplicateEdgeCurves(true), tolerance)
            .Where(rim => rim.IsClosed && rim.IsPlanar(tolerance))];
        return rims.Length == 0 ? null
            : Join([brep, .. Shapes.PlanarFaces(rims, tolerance)], tolerance) is [var capped] ? capped
            : throw NeedsLive("Capping a Brep in several pieces");
    }

    public static partial Brep[] Loft(IReadOnlyList<Curve> curves, LoftStyle style, bool closed)
    {
        List<Curve>[] sections = [.. curves.Select(Segments.Smooth)];
        if (style == LoftStyle.Developable
            || (style != LoftStyle.Straight && curves.Count > 2)
            || sections.Any(section => section.Count != sections[0].Count))
        {
            throw NeedsLive("A loft that is not straight, or between curves with different numbers of segments,");
        }

        var bands = sections.Zip(closed ? [.. sections.Skip(1), sections[0]] : sections.Skip(1));
        return Join(
            [.. bands.SelectMany(band => band.First.Zip(band.Second, (from, to) => NurbsSurface.CreateRuledSurface(from, to).ToBrep()))],
            1e-9 * curves[0].GetBoundingBox(false).Diagonal.Length);
    }

    public static partial Brep[] Pipe(Curve rail, double radius, bool cap, bool fitRail, IModel model)
    {
        var rim = new Circle(new Plane(rail.PointAtStart, rail.TangentAtStart), radius);
        if (rail.IsLinear(1e-10))
        {
            return [Brep.CreateFromCylinder(new(rim, rail.PointAtStart.DistanceTo(rail.PointAtEnd)), cap, cap)];
        }

        if (!rail.TryGetArc(out var arc, 1e-10) || radius >= arc.Radius)
        {
            throw NeedsLive("A pipe along anything but a line or an arc wider than the pipe");
        }

        var tube = Shapes.Revolve(new ArcCurve(rim), new(arc.Center, arc.Plane.Normal), arc.Angle, model.Tolerance);
        return [cap ? Cap(tube, model.Tolerance) ?? tube : tube];
    }

    public static partial Curve[] Offset(Curve curve, Vector3d normal, double distance, CornerStyle corners, double tolerance) =>
        [Offsets.Of(curve, normal, distance, corners, tolerance)];

    public static partial Curve? FilletCorners(Curve curve, double radius, IModel model) =>
        throw NeedsLive("Rounding corners between curved segments");

    // Only where the mesh is the shape itself.
    public static partial Mesh Mesh(GeometryBase geometry, double density) =>
        Shapes.AsBrep(geometry) is not { } brep || !Polyhedron.IsFlatSided(brep)
            ? throw NeedsLive("Meshing a curved shape, other than by export_file to STL or OBJ,")
        : BrepMesher.Cover(brep, new(Tolerance: double.MaxValue, IsChecked: true)) is { MissingFaces: 0 } skin ? skin.ToMesh()
        : throw NeedsLive("Meshing a face whose outline touches itself");

    public static CadException NeedsLive(string what) =>
        new(
            Codes.NeedsLive,
            $"{what} needs live Rhino: the headless host cannot compute it exactly. Open the file in Rhino and call again.");
}
