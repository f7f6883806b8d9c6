using Rhino;
using Rhino.DocObjects;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Where an annotation's lines and text lie. Without fonts openNURBS gives text no size, so that is estimated.</summary>
internal static class AnnotationLayout
{
    // In text heights, which Rhino measures on a capital letter. The widths are on the generous side for Arial.
    public const double LineSpacing = 1.6;
    private const double NarrowLetter = 0.8;
    private const double CapitalLetter = 1;
    private const double WideLetter = 1.4;
    private const double Landing = 4;
    private const int FirstWideLetter = 0x2E80;

    public static BoundingBox BoxOf(AnnotationBase source)
    {
        // A copy, because measuring resets an annotation's style overrides.
        var annotation = (AnnotationBase)source.Duplicate().WithStyleOf(source);
        var estimate = new BoundingBox([.. Path(annotation), .. TextCorners(annotation)]);
        var measured = annotation.GetBoundingBox(true);
        if (measured is not { IsValid: true, Diagonal.IsZero: false } || annotation.TextModelWidth <= 0)
        {
            return estimate;
        }

        // The lines of a dimension or leader give it a width even when its text was not measured.
        return annotation is TextEntity ? measured : BoundingBox.Union(measured, estimate);
    }

    /// <summary>The lines of a dimension or leader as one path. Empty for plain text.</summary>
    public static Point3d[] Path(AnnotationBase annotation)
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
        return [.. path.Select(point => annotation.Plane.PointAt(point.X, point.Y))];
    }

    public static Point3d TextAnchor(AnnotationBase annotation) => Path(annotation) is var path && annotation is LinearDimension
        ? (path[1] + path[2]) / 2
        : path.LastOrDefault(annotation.Plane.Origin);

    /// <summary>The text, with a dimension's value filled in.</summary>
    public static string Text(AnnotationBase annotation)
    {
        var value = annotation switch
        {
            AngularDimension angle => FormattableString.Invariant($"{RhinoMath.ToDegrees(angle.NumericValue):0.#}°"),
            Dimension length => FormattableString.Invariant($"{length.NumericValue:0.###}"),
            _ => "",
        };
        var text = annotation is Dimension dimension ? dimension.PlainUserText is { Length: > 0 } own ? own : "<>" : annotation.PlainText;
        return (text ?? "").Replace("<>", value, StringComparison.Ordinal);
    }

    private static IEnumerable<Point3d> TextCorners(AnnotationBase annotation)
    {
        var lines = Text(annotation).ReplaceLineEndings("\n").TrimEnd('\n').Split('\n');
        var widths = lines.Select(line => line.Sum(WidthOf) + (annotation is TextEntity or LinearDimension ? 0 : Landing)).ToList();
        var wraps = annotation is { TextIsWrapped: true, FormatWidth: > 0 };
        var limit = wraps ? annotation.FormatWidth / annotation.TextHeight : double.MaxValue;
        var rows = widths.Sum(width => Math.Max(1, Math.Ceiling(width / limit)));
        var size = annotation.TextHeight * annotation.DimensionScale;
        var (across, up) = (size * Math.Min(widths.Max(), limit), size * (1 + (LineSpacing * (rows - 1))));

        var (xs, ys) = Shares(annotation, firstRow: size / up);
        var plane = annotation.Plane with { Origin = TextAnchor(annotation) };
        plane.Rotate(annotation is TextEntity ? annotation.TextRotationRadians : 0, plane.ZAxis);
        return from x in new[] { xs.T0, xs.T1 } from y in new[] { ys.T0, ys.T1 } select plane.PointAt(x * across, y * up);
    }

    private static double WidthOf(char letter) =>
        letter >= FirstWideLetter ? WideLetter : char.IsUpper(letter) ? CapitalLetter : NarrowLetter;

    /// <summary>How far the text reaches from its anchor, in its own widths and heights.</summary>
    private static (Interval Across, Interval Up) Shares(AnnotationBase annotation, double firstRow)
    {
        if (annotation is not TextEntity text)
        {
            // The style and the view decide on which side the text goes.
            return (annotation is LinearDimension ? new(-0.5, 0.5) : new(-1, 1), new(-1, 1));
        }

        var left = text.TextHorizontalAlignment switch
        {
            TextHorizontalAlignment.Center => -0.5,
            TextHorizontalAlignment.Right => -1,
            _ => 0,
        };
        var bottom = text.TextVerticalAlignment switch
        {
            TextVerticalAlignment.Top => -1,
            TextVerticalAlignment.MiddleOfTop => (firstRow / 2) - 1,
            TextVerticalAlignment.BottomOfTop => firstRow - 1,
            TextVerticalAlignment.Middle => -0.5,
            TextVerticalAlignment.MiddleOfBottom => -firstRow / 2,
            _ => 0,
        };
        return (new(left, left + 1), new(bottom, bottom + 1));
    }
}
