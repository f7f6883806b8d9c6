using CadBridge.Core;
using Rhino.DocObjects;
using Rhino.Geometry;
using Field = Rhino.DocObjects.DimensionStyle.Field;

namespace CadBridge.Modeling;

/// <summary>The settings of an annotation style that depend on the model's units.</summary>
internal static class StyleSizes
{
    private const int MaxDecimals = 7;

    private static readonly Setting Scale =
        new(Field.DimensionScale, style => style.DimensionScale, (style, to) => style.DimensionScale = to);

    private static readonly Setting Decimals =
        new(Field.LengthResolution, style => style.LengthResolution, (style, to) => style.LengthResolution = (int)to);

    private static readonly Setting[] Lengths =
    [
        new(Field.TextHeight, style => style.TextHeight, (style, to) => style.TextHeight = to),
        new(Field.TextGap, style => style.TextGap, (style, to) => style.TextGap = to),
        new(Field.MaskBorder, style => style.MaskOffset, (style, to) => style.MaskOffset = to),
        new(Field.Arrowsize, style => style.ArrowLength, (style, to) => style.ArrowLength = to),
        new(Field.LeaderArrowsize, style => style.LeaderArrowLength, (style, to) => style.LeaderArrowLength = to),
        new(Field.LeaderLandingLength, style => style.LeaderLandingLength, (style, to) => style.LeaderLandingLength = to),
        new(Field.Centermark, style => style.CentermarkSize, (style, to) => style.CentermarkSize = to),
        new(Field.BaselineSpacing, style => style.BaselineSpacing, (style, to) => style.BaselineSpacing = to),
        new(Field.ExtensionLineOffset, style => style.ExtensionLineOffset, (style, to) => style.ExtensionLineOffset = to),
        new(Field.ExtensionLineExtension, style => style.ExtensionLineExtension, (style, to) => style.ExtensionLineExtension = to),
        new(Field.DimensionLineExtension, style => style.DimensionLineExtension, (style, to) => style.DimensionLineExtension = to),
        new(Field.FixedExtensionLength, style => style.FixedExtensionLength, (style, to) => style.FixedExtensionLength = to),
    ];

    // In the units that a dimension shows.
    private static readonly Setting[] Numbers =
    [
        new(Field.Round, style => style.Roundoff, (style, to) => style.Roundoff = to),
        new(Field.ToleranceUpperValue, style => style.ToleranceUpperValue, (style, to) => style.ToleranceUpperValue = to),
        new(Field.ToleranceLowerValue, style => style.ToleranceLowerValue, (style, to) => style.ToleranceLowerValue = to),
    ];

    private static readonly Setting[] All = [Scale, Decimals, .. Lengths, .. Numbers];

    /// <param name="byScale">Changes the model space scale, and leaves the lengths, which are then those on paper.</param>
    public static void Resize(DimensionStyle style, double factor, bool byScale) => Multiply(style, byScale ? [Scale] : Lengths, factor);

    /// <summary>Keeps what a dimension in the model's units says: 5600 becomes 5.600, and not 6.</summary>
    public static void Renumber(DimensionStyle style, double factor)
    {
        if (style.DimensionLengthDisplay == DimensionStyle.LengthDisplay.ModelUnits)
        {
            Multiply(style, Numbers, factor);
            Decimals.Set(style, Math.Clamp(Decimals.Get(style) - Math.Round(Math.Log10(factor)), 0, MaxDecimals));
        }
    }

    /// <summary>Copies the sizes into a style of the table.</summary>
    public static void Copy(DimensionStyle from, DimensionStyle to)
    {
        Assign(from, to);

        // Setting a size marks it as an override, and openNURBS leaves a style with overrides out of the file.
        to.ClearAllFieldOverrides();
    }

    /// <summary>Gives an annotation the wanted sizes, overriding only those that its style does not give.</summary>
    public static void Impose(AnnotationBase annotation, DimensionStyle wanted, DimensionStyle parent)
    {
        var own = All
            .Where(setting => annotation.IsPropertyOverridden(setting.Field) || setting.Get(wanted) != setting.Get(parent))
            .ToHashSet();
        if (own.Count == 0)
        {
            return;
        }

        // Only a style that the annotation has made itself is accepted as its overrides.
        annotation.TextHeight = 2 * parent.TextHeight;
        var overrides = annotation.GetDimensionStyle(parent);
        Assign(wanted, overrides);
        foreach (var setting in All)
        {
            Action<Field> mark = own.Contains(setting) ? overrides.SetFieldOverride : overrides.ClearFieldOverride;
            mark(setting.Field);
        }

        if (!annotation.SetOverrideDimStyle(overrides))
        {
            throw new CadException(Codes.GeometryFailed, "Its sizes cannot be changed. Give it an annotation style in Rhino.");
        }
    }

    private static void Assign(DimensionStyle from, DimensionStyle to) =>
        Array.ForEach(All, setting => setting.Set(to, setting.Get(from)));

    private static void Multiply(DimensionStyle style, Setting[] settings, double factor) =>
        Array.ForEach(settings, setting => setting.Set(style, setting.Get(style) * factor));

    private sealed record Setting(Field Field, Func<DimensionStyle, double> Get, Action<DimensionStyle, double> Set);
}
