using System.Drawing;
using CadBridge.Core;
using Rhino.DocObjects;
using Rhino.Geometry;

namespace CadBridge.Modeling;

internal static class AnnotationCommands
{
    private const int MaxTextLength = 10_000;

    private enum Across
    {
        Left,
        Center,
        Right,
    }

    private enum Down
    {
        Top,
        Middle,
        Bottom,
    }

    [McpCommand("create_text", Access.Write)]
    private static object CreateText(TextArguments arguments, IModel model, ITables tables)
    {
        var style = Style(tables, arguments.Style);
        var plane = Dimensions.Upright(arguments.Point, arguments.Normal);
        plane.Rotate(Magnitudes.Rotation(arguments.Rotation, arguments.RotationDegrees) ?? 0, plane.ZAxis);
        var text = TextEntity.Create(Plain(arguments.Text), plane, style, wrapped: false, rectWidth: 0, rotationRadians: 0)
            ?? throw new CadException(Codes.GeometryFailed, "Rhino could not lay out that text. Check the style's font.");
        RequireKept(arguments.Text, text.PlainText);
        text.ParentDimensionStyle = style;
        text.TextHorizontalAlignment = Enum.Parse<TextHorizontalAlignment>(arguments.Align.ToString());
        text.TextVerticalAlignment = Enum.Parse<TextVerticalAlignment>(arguments.VerticalAlign.ToString());
        if (arguments.Height is { } height)
        {
            (text.TextHeight, text.DimensionScale) = (Positive(height, "height"), 1);
        }

        return new { Success = true, Id = model.Add(text, arguments.Name, arguments.Layer, arguments.Color) };
    }

    [McpCommand("create_text_dot", Access.Write)]
    private static object CreateDot(DotArguments arguments, IModel model)
    {
        var dot = new TextDot(Plain(arguments.Text), arguments.Point);
        RequireKept(arguments.Text, dot.Text);
        return new { Success = true, Id = model.Add(dot, arguments.Name, arguments.Layer, arguments.Color) };
    }

    [McpCommand("create_dimension", Access.Write)]
    private static object CreateDimension(DimensionArguments arguments, IModel model, ITables tables)
    {
        var style = Style(tables, arguments.Style);
        var dimension = Dimensions.Create(arguments.Type, arguments.Points, arguments.Location, arguments.Normal, style, model.Tolerance);
        dimension.ParentDimensionStyle = style;

        // Scaling the whole style keeps arrows and gaps in proportion to the text.
        switch (arguments.TextHeight)
        {
            case { } height when tables.ScalesAnnotations:
                dimension.DimensionScale = Positive(height, "text_height") / style.TextHeight;
                break;
            case { } height:
                dimension.TextHeight = Positive(height, "text_height");
                break;
        }

        return new
        {
            Success = true,
            Id = model.Add(dimension, arguments.Name, arguments.Layer, arguments.Color),
            Value = Dimensions.ValueOf(dimension),
        };
    }

    [McpCommand("list_annotations", Access.Read)]
    private static object List(NoArguments _, IModel model, CommandContext context) => context.Listed(model.Objects
        .Where(item => item.StoredGeometry is AnnotationBase or TextDot)
        .Select(item => new
        {
            item.Id,
            Type = item.StoredGeometry is AnnotationBase annotation ? annotation.AnnotationType.ToString().ToLowerInvariant() : "dot",
            Layer = item.Layer.FullPath,
            Point = (item.StoredGeometry as TextDot)?.Point ?? ((AnnotationBase)item.StoredGeometry).Plane.Origin,
            Text = item.StoredGeometry switch
            {
                TextDot dot => Shown(dot.Text),
                Dimension { PlainUserText: var own } => own?.Contains("<>", StringComparison.Ordinal) == false ? Shown(own) : null,
                var other => Shown(((AnnotationBase)other).PlainText),
            },
            Value = item.StoredGeometry is Dimension dimension ? Dimensions.ValueOf(dimension) : (double?)null,
        }));

    private static string Shown(string? text) => Names.Shorten((text ?? "").Replace("\r\n", "\n", StringComparison.Ordinal), MaxTextLength);

    private static DimensionStyle Style(ITables tables, string? name) =>
        name is null ? tables.Styles()[0] : TableNames.Get(tables.Styles(), StoredText.NameOf, "annotation style", name);

    // openNURBS ignores a smaller height, and keeps the style's.
    private static double Positive(double value, string argument) => value >= 1e-6
        ? value
        : throw CadException.Invalid($"{argument} must be greater than 0, and at least 0.000001. It is in document units.");

    // Rhino evaluates a text field as an expression each time it draws it.
    private static string Plain(string text)
    {
        ObjectRules.RequireWholeText(text);
        return string.IsNullOrWhiteSpace(text) || text.Length > MaxTextLength
            ? throw CadException.Invalid($"text must have 1 to {MaxTextLength} characters, not all of them blank.")
            : text.Contains("%<", StringComparison.Ordinal)
                ? throw CadException.Invalid("Rhino would run what follows \"%<\" as a formula. Put a space between the two characters.")
            : text.Replace("\r\n", "\n", StringComparison.Ordinal);
    }

    // openNURBS reads some text as formatting, and drops other parts.
    private static void RequireKept(string text, string stored)
    {
        if (Shown(stored).TrimEnd() != Shown(text).TrimEnd())
        {
            throw CadException.Invalid(
                $"Rhino would store that text as \"{Names.Shorten(stored)}\". Leave out tabs, emoji and double square brackets.");
        }
    }

    private sealed record TextArguments(
        string Text,
        Point3d Point,
        double? Height = null,
        Vector3d? Normal = null,
        double Rotation = 0,
        double? RotationDegrees = null,
        Across Align = Across.Left,
        Down VerticalAlign = Down.Bottom,
        string? Style = null,
        string? Name = null,
        string? Layer = null,
        Color? Color = null);

    private sealed record DotArguments(string Text, Point3d Point, string? Name = null, string? Layer = null, Color? Color = null);

    private sealed record DimensionArguments(
        Point3d[] Points,
        Point3d Location,
        DimensionKind Type = DimensionKind.Aligned,
        Vector3d? Normal = null,
        double? TextHeight = null,
        string? Style = null,
        string? Name = null,
        string? Layer = null,
        Color? Color = null);
}
