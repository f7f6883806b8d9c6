using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

internal enum WorldAxis
{
    X,
    Y,
    Z,
}

/// <summary>A plane as a caller gives it: square to a world axis, or by a point and a normal.</summary>
internal sealed record CuttingPlane(WorldAxis? Axis = null, double? Value = null, Point3d? Origin = null, Vector3d? Normal = null)
{
    public Plane ToPlane() => this switch
    {
        { Axis: { } axis, Value: { } value, Origin: null, Normal: null } => new(Point3d.Origin + (value * Along(axis)), Along(axis)),
        { Axis: null, Value: null, Origin: { } origin, Normal: { } normal } => new(origin, Inputs.Unit(normal, "normal")),
        _ => throw CadException.Invalid("A plane is either {axis, value} or {origin, normal}."),
    };

    private static Vector3d Along(WorldAxis axis) =>
        axis == WorldAxis.X ? Vector3d.XAxis : axis == WorldAxis.Y ? Vector3d.YAxis : Vector3d.ZAxis;
}
