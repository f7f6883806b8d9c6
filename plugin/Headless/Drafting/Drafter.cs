using CadBridge.Modeling;
using Rhino;
using Rhino.DocObjects;
using Rhino.Geometry;
using static Rhino.DocObjects.DimensionStyle;

namespace CadBridge.Headless;

/// <summary>Lays out text, leaders and dimensions by their styles. openNURBS can only word them, since it has no fonts.</summary>
internal sealed class Drafter
{
    private readonly Plane plane;
    private readonly DimensionStyle style;
    private readonly Reader reader;
    private readonly double scale;
    private readonly Draft draft;

    private Drafter(AnnotationBase annotation, Reader reader, double leastHeight)
    {
        (plane, this.reader) = (annotation.Plane, reader);
        style = annotation.GetDimensionStyle(annotation.ParentDimensionStyle ?? new());
        scale = Math.Max(style.DimensionScale, annotation is Dimension ? leastHeight / style.TextHeight : 0);
        draft = new() { IsEnlarged = scale > style.DimensionScale };
    }

    private double Gap => Math.Max(style.TextGap, style.TextHeight / 3) * scale;

    /// <param name="annotation">A copy that knows its style, since reading it can change it.</param>
    /// <param name="leastHeight">A dimension whose number would be lower is enlarged to this.</param>
    public static Draft Of(AnnotationBase annotation, UnitSystem units, Reader reader, double leastHeight = 0)
    {
        var drafter = new Drafter(annotation, reader, leastHeight);
        drafter.Add(annotation, units);
        drafter.draft.Notes.RemoveAll(note => string.IsNullOrWhiteSpace(note.Text) || !note.Plane.IsValid);
        return drafter.draft;
    }

    // A stacked fraction comes in double square brackets.
    private static string Plain(string? text) => (text ?? "").ReplaceLineEndings("\n").TrimEnd('\n')
        .Replace("[[", " ", StringComparison.Ordinal).Replace("]]", "", StringComparison.Ordinal);

    private static Vector3d Towards(Point3d from, Point3d to) => to - from is var way && way.Unitize() ? way : Vector3d.Zero;

    private void Add(AnnotationBase annotation, UnitSystem units)
    {
        switch (annotation)
        {
            case LinearDimension linear:
                AddLinear(linear, linear.GetDistanceDisplayText(units, style));
                break;
            case AngularDimension angular:
                AddAngular(angular, angular.GetAngleDisplayText(style));
                break;
            case RadialDimension radial:
                AddLeader([At(radial.RadiusPoint), At(radial.DimlinePoint)], radial.GetDistanceDisplayText(units, style));
                break;
            case OrdinateDimension ordinate:
                AddLeader([At(ordinate.DefPoint), At(ordinate.LeaderPoint)], ordinate.GetDistanceDisplayText(units, style), arrow: false);
                break;
            case Centermark:
                var reach = style.CentermarkSize * scale;
                draft.Lines.AddRange([[At(new(-reach, 0)), At(new(reach, 0))], [At(new(0, -reach)), At(new(0, reach))]]);
                break;
            case Leader { Points2D: { Length: > 1 } points } leader:
                AddLeader(Array.ConvertAll(points, At), leader.PlainText);
                break;
            case TextEntity text:
                AddText(text);
                break;
        }
    }

    private Point3d At(Point2d point) => plane.PointAt(point.X, point.Y);

    private void AddText(TextEntity text)
    {
        var (words, height) = (Plain(text.PlainText), style.TextHeight * scale);
        var (down, lift) = text.TextVerticalAlignment switch
        {
            TextVerticalAlignment.Top => (0, 0),
            TextVerticalAlignment.MiddleOfTop => (0, 0.5),
            TextVerticalAlignment.BottomOfTop => (0, 1),
            TextVerticalAlignment.Middle => (0.5, 0),
            TextVerticalAlignment.MiddleOfBottom => (1, -0.5),
            _ => (1.0, 0.0),
        };
        var across = text.TextHorizontalAlignment switch
        {
            TextHorizontalAlignment.Center => 0.5,
            TextHorizontalAlignment.Right => 1,
            _ => 0,
        };
        var turned = plane;
        turned.Rotate(text.TextRotationRadians, plane.ZAxis);
        turned.Origin += lift * height * turned.YAxis;
        draft.Notes.Add(new(words, turned, height, across, down)
        {
            WrapWidth = text.TextIsWrapped ? text.FormatWidth * scale : 0,
            ReadsForward = style.DrawForward,
        });
    }

    private void AddLinear(LinearDimension dimension, string number)
    {
        var (first, second) = (At(dimension.Arrowhead1End), At(dimension.Arrowhead2End));
        AddExtension(At(dimension.ExtensionLine1End), first, style.SuppressExtension1);
        AddExtension(At(dimension.ExtensionLine2End), second, style.SuppressExtension2);

        // Arrows that do not fit between the extension lines point at them from outside.
        var along = Towards(first, second);
        var fits = first.DistanceTo(second) > 2.5 * style.ArrowLength * scale || style.ArrowType1 is ArrowType.Tick or ArrowType.Dot;
        var overhang = scale * (fits ? style.DimensionLineExtension : 2 * style.ArrowLength) * along;
        draft.Lines.Add([first - overhang, second + overhang]);
        AddArrows((first, fits ? -along : along), (second, fits ? along : -along));
        AddNumber(number, dimension.UseDefaultTextPoint ? (first + second) / 2 : At(dimension.TextPosition), plane.XAxis);
    }

    private void AddAngular(AngularDimension dimension, string number)
    {
        const int Steps = 48;
        var (centre, start, sweep) = (At(dimension.CenterPoint), At(dimension.ArrowPoint1), dimension.NumericValue);
        Point3d[] arc = [.. Enumerable.Range(0, Steps + 1)
            .Select(step => Transform.Rotation(sweep * step / Steps, plane.ZAxis, centre) * start)];
        draft.Lines.Add(arc);
        AddExtension(At(dimension.DefPoint1), arc[0], style.SuppressExtension1);
        AddExtension(At(dimension.DefPoint2), arc[^1], style.SuppressExtension2);
        AddArrows((arc[0], Towards(arc[1], arc[0])), (arc[^1], Towards(arc[^2], arc[^1])));
        AddNumber(number, arc[Steps / 2], arc[^1] - arc[0]);
    }

    private void AddLeader(Point3d[] path, string words, bool arrow = true)
    {
        var facing = reader.Facing(plane);
        var side = (path[^1] - path[^2]) * facing.XAxis < 0 ? -facing.XAxis : facing.XAxis;
        var landing = path[^1] + ((style.LeaderHasLanding ? style.LeaderLandingLength : 0) * scale * side);
        draft.Lines.Add([.. path, landing]);
        AddArrow(arrow ? style.LeaderArrowType : ArrowType.None, path[0], style.LeaderArrowLength * scale * Towards(path[1], path[0]));
        facing.Origin = landing + (Gap * side);
        draft.Notes.Add(new(Plain(words), facing, style.TextHeight * scale, Across: side * facing.XAxis < 0 ? 1 : 0, Down: 0.5));
    }

    private void AddNumber(string number, Point3d on, Vector3d along)
    {
        var facing = reader.Facing(new(on, along, Vector3d.CrossProduct(plane.ZAxis, along)));
        facing.Origin += Gap * facing.YAxis;
        draft.Notes.Add(new(Plain(number), facing, style.TextHeight * scale, Across: 0.5, Down: 1));
    }

    private void AddExtension(Point3d measured, Point3d tip, bool isSuppressed)
    {
        var (way, offset) = (Towards(measured, tip), style.ExtensionLineOffset * scale);
        if (!isSuppressed && measured.DistanceTo(tip) > offset)
        {
            draft.Lines.Add([measured + (offset * way), tip + (style.ExtensionLineExtension * scale * way)]);
        }
    }

    private void AddArrows((Point3d Tip, Vector3d Way) first, (Point3d Tip, Vector3d Way) second)
    {
        AddArrow(style.SuppressArrow1 ? ArrowType.None : style.ArrowType1, first.Tip, style.ArrowLength * scale * first.Way);
        AddArrow(style.SuppressArrow2 ? ArrowType.None : style.ArrowType2, second.Tip, style.ArrowLength * scale * second.Way);
    }

    /// <param name="shaft">Where it points, and as long as it is.</param>
    private void AddArrow(ArrowType type, Point3d tip, Vector3d shaft)
    {
        var side = Vector3d.CrossProduct(plane.ZAxis, shaft);
        Point3d[] Ring(int corners, double radius) => [.. Enumerable.Range(0, corners)
            .Select(corner => Math.SinCos(Math.Tau * (corner + 0.5) / corners))
            .Select(turn => tip + (radius * ((turn.Cos * shaft) + (turn.Sin * side))))];
        switch (type)
        {
            case ArrowType.None:
                break;
            case ArrowType.Tick:
                draft.Lines.Add([tip - ((shaft + side) / 2), tip + ((shaft + side) / 2)]);
                break;
            case ArrowType.OpenArrow:
                draft.Lines.Add([tip - shaft + (side / 3), tip, tip - shaft - (side / 3)]);
                break;
            case ArrowType.Dot or ArrowType.Rectangle:
                draft.Fills.AddRange(Facet.Fan(Ring(type == ArrowType.Dot ? 12 : 4, 0.4)));
                break;
            default:
                draft.Fills.AddRange(Facet.Fan([tip, tip - shaft + (side / 4), tip - shaft - (side / 4)]));
                break;
        }
    }
}
