using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>
/// What Rhino computes and openNURBS does not. Each host supplies the other half of this class. The headless half
/// answers exactly or throws NEEDS_LIVE_RHINO. Arguments are checked already, and are left unchanged.
/// </summary>
internal static partial class Kernel
{
    public static partial Mass Area(Brep brep);

    /// <summary>Negative for a solid that faces inward.</summary>
    public static partial Mass Volume(Brep brep);

    public static partial CurveMeeting Intersect(Curve first, Curve second, double tolerance);

    public static partial Clash Clash(GeometryBase first, GeometryBase second, double tolerance);

    public static partial IEnumerable<Curve> Section(Brep brep, Plane plane, double tolerance);

    public static partial Brep[] Join(IReadOnlyList<Brep> breps, double tolerance);

    /// <summary>Null when no hole is planar.</summary>
    public static partial Brep? Cap(Brep brep, double tolerance);

    public static partial Brep[] Loft(IReadOnlyList<Curve> curves, LoftStyle style, bool closed);

    public static partial Brep[] Pipe(Curve rail, double radius, bool cap, bool fitRail, IModel model);

    /// <summary>A positive distance goes to the right of the curve, seen from the side the normal points to.</summary>
    public static partial Curve[] Offset(Curve curve, Vector3d normal, double distance, CornerStyle corners, double tolerance);

    public static partial Curve? FilletCorners(Curve curve, double radius, IModel model);

    /// <param name="density">From 0, coarse, to 1, fine.</param>
    public static partial Mesh Mesh(GeometryBase geometry, double density);
}

/// <summary>Numbered as Rhino's LoftType.</summary>
internal enum LoftStyle
{
    Normal,
    Loose,
    Tight,
    Straight,
    Developable,
}

/// <summary>Numbered as Rhino's CurveOffsetCornerStyle.</summary>
internal enum CornerStyle
{
    None,
    Sharp,
    Round,
    Smooth,
    Chamfer,
}

internal sealed record CurveMeeting(IReadOnlyList<Point3d> Points, IReadOnlyList<Curve> Overlaps);

internal enum Contact
{
    Apart,
    Touching,
    Overlapping,
    Undecided,
}

/// <param name="Intersections">Separate places where the two surfaces or curves meet.</param>
/// <param name="Distance">The true clearance, where it is known.</param>
internal sealed record Clash(Contact Contact, int Intersections, double? Distance = null)
{
    /// <summary>Why the contact is undecided.</summary>
    public string? Reason { get; private init; }

    public static Clash Undecided(string reason) => new(Contact.Undecided, 0) { Reason = reason };
}
