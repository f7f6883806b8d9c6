using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>An area or a volume, and its centre.</summary>
public readonly record struct Mass(double Amount, Point3d Centroid);

/// <summary>Lengths, areas and volumes on either host, integrated on the true geometry and never on a mesh of it.</summary>
public static class Measure
{
    private const int MaxDivisions = 1_000_000;

    public static double Length(Curve curve) => curve switch
    {
        ArcCurve arc => arc.Arc.Length,
        PolyCurve chain => chain.Explode().Sum(Length),
        _ => curve.Degree == 1 && curve.TryGetPolyline(out var polyline) ? polyline.Length : new LengthTable(curve).Total,
    };

    /// <summary>The area of a surface, Brep, mesh or hatch, or the area inside a closed planar curve.</summary>
    /// <param name="tolerance">How far from flat a curve may be.</param>
    public static Mass Area(GeometryBase geometry, double tolerance = 1e-6) => geometry switch
    {
        Curve curve => Enclosed(curve, tolerance)
            ?? throw CadException.Invalid("Only a closed, planar curve that does not cross itself has an area."),
        Mesh mesh => AreaOf(Defects.Sound(mesh)),
        _ => OfPrism(geometry)?.Area ?? Kernel.Area(Shapes.AsBrep(geometry) ?? throw Unmeasurable(geometry, "an area")),
    };

    /// <summary>The volume of a closed Brep, extrusion, surface or mesh, whichever way it faces.</summary>
    public static Mass Volume(GeometryBase geometry)
    {
        var signed = geometry is Mesh mesh && Defects.Sound(mesh).IsSolid ? MeshVolume.Signed(mesh)
            : OfPrism(geometry) is { } prism ? prism.Volume
            : Shapes.AsBrep(geometry) is { IsSolid: true } brep ? Kernel.Volume(brep)
            : geometry is Mesh or Brep or Surface
                ? throw CadException.Invalid($"This {Kinds.Of(geometry)} is not a closed solid, so it has no volume. Join or cap it first.")
            : throw Unmeasurable(geometry, "a volume");
        return signed with { Amount = Math.Abs(signed.Amount) };
    }

    /// <summary>The curve's parameter at a distance along it from its start.</summary>
    public static double ParameterAtLength(Curve curve, double length) => new LengthTable(curve).ParameterAt(length);

    /// <summary>Parameters at the start and after every whole step along the curve.</summary>
    public static double[] DivideByLength(Curve curve, double step)
    {
        var table = new LengthTable(curve);
        return Divide(table, step, Math.Floor(table.Total / step * (1 + 1e-12)));
    }

    /// <summary>Parameters that cut the curve into pieces of equal length, from its start to its end.</summary>
    public static double[] DivideByCount(Curve curve, int pieces)
    {
        var table = new LengthTable(curve);
        return Divide(table, table.Total / pieces, pieces);
    }

    public static double ClosestParameter(Curve curve, Point3d point) => new CurveLocator(curve).Closest(point).Parameter;

    /// <summary>Null unless the curve is closed, planar and clear of itself.</summary>
    internal static Mass? Enclosed(Curve curve, double tolerance) =>
        PlanarLoops.PlaneOf(curve, tolerance) is { } plane && (curve is ArcCurve || !PlanarLoops.Cross([curve], tolerance, tolerance))
            ? Swept(curve, curve.PointAtStart, plane.Normal).About(curve.PointAtStart)
            : null;

    /// <summary>
    /// Green's theorem: the area that a ray from the origin sweeps along a curve, positive anticlockwise about the normal.
    /// </summary>
    internal static Moments Swept(Curve curve, Point3d origin, Vector3d normal)
    {
        Moments Sliver(Vector3d ray, Vector3d step, Vector3d centre) => Moments.At(centre, Vector3d.CrossProduct(ray, step) * normal / 2);
        if (curve.Degree == 1 && curve.TryGetPolyline(out var polyline))
        {
            return Moments.Sum(
                polyline.GetSegments()
                    .Select(side => Sliver(side.From - origin, side.Direction, (side.From - origin + (side.To - origin)) / 3)));
        }

        if (CircleOf(curve) is { } circle
            && circle.Normal.IsParallelTo(normal, 1e-7) is var turn and not 0
            && Math.Abs((circle.Center - origin) * normal) <= 1e-12 * circle.Radius)
        {
            return Moments.At(circle.Center - origin, turn * Math.PI * circle.Radius * circle.Radius);
        }

        // Moved first, because derivatives lose digits at survey coordinates.
        var local = Transforms.Place(curve, Transform.Translation(Point3d.Origin - origin));
        return Quadrature.Integrate(
            t => ((Curve)local).DerivativeAt(t, 1) is [var ray, var step] ? Sliver(ray, step, ray * 2 / 3) : default,
            Segments.Breaks(curve),
            1e-15 * curve.GetBoundingBox(false).Diagonal.SquareLength);
    }

    // Most of a building is upright prisms, whose closed forms spare making and integrating a Brep.
    private static (Mass Area, Mass Volume)? OfPrism(GeometryBase geometry)
    {
        if (geometry is not Extrusion { IsSolid: true, ProfileCount: 1, IsMiteredAtStart: false, IsMiteredAtEnd: false } prism
            || prism.Profile3d(0, 0) is not { Degree: 1, IsValid: true } profile
            || !profile.TryGetPolyline(out var outline))
        {
            return null;
        }

        var (origin, axis) = (outline[0], prism.PathEnd - prism.PathStart);
        var end = Swept(profile, origin, axis / axis.Length).About(origin);
        var (endArea, middle) = (Math.Abs(end.Amount), end.Centroid - origin + (axis / 2));
        var walls = outline.GetSegments()
            .Select(side => Moments.At(side.From - origin + ((side.Direction + axis) / 2), side.Length * axis.Length));
        return (Moments.Sum(walls.Append(Moments.At(middle, 2 * endArea))).About(origin), new(endArea * axis.Length, origin + middle));
    }

    private static Mass AreaOf(Mesh mesh)
    {
        var origin = mesh.GetBoundingBox(false).Center;
        return Moments.Sum(
            Facet.Of(mesh)
                .Select(facet =>
                    Moments.At((facet.A - origin + (facet.B - origin) + (facet.C - origin)) / 3, facet.Normal.Length / 2))).About(origin);
    }

    private static Circle? CircleOf(Curve curve) => curve switch
    {
        ArcCurve { IsCompleteCircle: true, Arc: var arc } => new Circle(arc),
        PolyCurve { SegmentCount: 1 } chain => CircleOf(chain.SegmentCurve(0)),
        _ => null,
    };

    private static double[] Divide(LengthTable table, double step, double steps) =>
        step > 0 && double.IsFinite(step) && steps <= MaxDivisions
            ? [.. Enumerable.Range(0, (int)steps + 1).Select(index => table.ParameterAt(Math.Min(index * step, table.Total)))]
            : throw CadException.Invalid("Divide the curve into steps longer than zero, and at most 1,000,000 of them.");

    private static CadException Unmeasurable(GeometryBase geometry, string what) => CadException.Invalid(
        $"This {Kinds.Of(geometry)} does not have {what} that can be worked out. Measure a Brep, extrusion, surface or mesh.");
}
