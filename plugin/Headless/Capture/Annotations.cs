using System.Drawing;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>Stand-ins for text and dimensions, whose true outlines need Rhino's fonts.</summary>
internal static class Annotations
{
    public static (IEnumerable<Line> Lines, Label Label) Sketch(AnnotationBase annotation, Color color)
    {
        Point2d[] path = annotation switch
        {
            LinearDimension linear => [linear.ExtensionLine1End, linear.Arrowhead1End, linear.Arrowhead2End, linear.ExtensionLine2End],
            AngularDimension angular => [angular.ArrowPoint1, angular.CenterPoint, angular.ArrowPoint2],
            RadialDimension radial => [radial.RadiusPoint, radial.DimlinePoint],
            OrdinateDimension ordinate => [ordinate.DefPoint, ordinate.LeaderPoint],
            Leader leader => leader.Points2D,
            _ => [],
        };
        Point3d[] points = [.. path.Select(point => annotation.Plane.PointAt(point.X, point.Y))];
        var anchor = annotation is LinearDimension ? (points[1] + points[2]) / 2 : points.LastOrDefault(annotation.Plane.Origin);
        var value = annotation is Dimension dimension ? Value(dimension) : "";
        return (
            points.Zip(points.Skip(1), (from, to) => new Line(from, to)),
            new((annotation.PlainText ?? "").Replace("<>", value, StringComparison.Ordinal), anchor, color));
    }

    private static string Value(Dimension dimension) => dimension is AngularDimension
        ? FormattableString.Invariant($"{Rhino.RhinoMath.ToDegrees(dimension.NumericValue):0.#}°")
        : FormattableString.Invariant($"{dimension.NumericValue:0.###}");
}
