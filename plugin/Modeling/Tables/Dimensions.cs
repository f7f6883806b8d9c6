using CadBridge.Core;
using Rhino;
using Rhino.DocObjects;
using Rhino.Geometry;

namespace CadBridge.Modeling;

internal enum DimensionKind
{
    Aligned,
    Horizontal,
    Vertical,
    Radius,
    Diameter,
    Angle,
}

/// <summary>Rhino measures a dimension in its plane, so each kind gets the plane that gives the true value.</summary>
internal static class Dimensions
{
    /// <summary>A plane whose x axis is level and points right when seen from the normal's side. World XY by default.</summary>
    public static Plane Upright(Point3d origin, Vector3d? normal)
    {
        var facing = normal ?? Vector3d.ZAxis;
        if (!facing.Unitize())
        {
            throw CadException.Invalid("normal has no length. Give a direction, such as [0, -1, 0] for a front view.");
        }

        var right = Vector3d.CrossProduct(Vector3d.ZAxis, facing) is var level && level.IsTiny() ? Vector3d.XAxis : level;
        return new(origin, right, Vector3d.CrossProduct(facing, right));
    }

    /// <summary>A length in document units, or an angle in degrees.</summary>
    public static double ValueOf(Dimension dimension) =>
        dimension is AngularDimension ? RhinoMath.ToDegrees(dimension.NumericValue) : dimension.NumericValue;

    public static Dimension Create(
        DimensionKind kind, Point3d[] points, Point3d location, Vector3d? normal, DimensionStyle style, double tolerance)
    {
        if (points.Length != (kind == DimensionKind.Angle ? 3 : 2))
        {
            throw CadException.Invalid(
                "points takes two ends, or a centre and a point on the circle, or an angle's corner and a point on each leg.");
        }

        var view = Upright(points[0], normal);
        var first = points[1] - points[0];
        var plane = kind switch
        {
            DimensionKind.Horizontal => view,
            DimensionKind.Vertical => new Plane(view.Origin, view.YAxis, -view.XAxis),
            DimensionKind.Angle => new Plane(points[0], points[1], points[2]),
            _ => new Plane(view.Origin, first, Vector3d.CrossProduct(view.ZAxis, first)),
        };
        if (!plane.IsValid || Math.Abs(first * plane.XAxis) <= tolerance)
        {
            throw CadException.Invalid(
                "There is nothing to measure: the points coincide, are in line, or lie along the normal. "
                + "Move one, or give another normal.");
        }

        Dimension? dimension = kind switch
        {
            DimensionKind.Angle => AngularDimension.Create(style, plane, view.XAxis, points[0], points[1], points[2], location),
            DimensionKind.Radius or DimensionKind.Diameter => RadialDimension.Create(
                style,
                kind == DimensionKind.Radius ? AnnotationType.Radius : AnnotationType.Diameter,
                Math.Abs(first * view.ZAxis) <= tolerance ? view : plane,
                points[0],
                points[1],
                location),
            _ => LinearDimension.Create(
                kind == DimensionKind.Aligned ? AnnotationType.Aligned : AnnotationType.Rotated,
                style,
                plane,
                view.XAxis,
                points[0],
                points[1],
                location,
                0),
        };
        return dimension
            ?? throw new CadException(Codes.GeometryFailed, "Rhino could not place that dimension. Move location away from the points.");
    }
}
