using Rhino.DocObjects;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Brings one thing at a time into other units, for a change of units or an import.</summary>
/// <param name="hasModelSpaceScale">False where the document draws annotations at their plain size, whatever their scale.</param>
internal sealed class Resizer(double factor, bool hasModelSpaceScale)
{
    private readonly Transform scale = Transform.Scale(Point3d.Origin, factor);

    public double Factor => factor;

    /// <summary>A copy of anything but an annotation or a block instance.</summary>
    public GeometryBase Resized(GeometryBase source)
    {
        var copy = Transforms.Apply(source, scale);
        if (copy is Hatch hatch)
        {
            // Setting PatternScale would ignore 0.001 and less.
            hatch.ScalePattern(scale);
        }

        if (copy is ClippingPlaneSurface { PlaneDepth: > 0 } plane)
        {
            plane.PlaneDepth *= Factor;
        }

        return copy;
    }

    /// <summary>The same attributes where nothing in them has a size, else a copy.</summary>
    public ObjectAttributes Resized(ObjectAttributes source)
    {
        var section = source.GetCustomSectionStyle();
        if (section is null && !source.HasMapping)
        {
            return source;
        }

        var copy = source.Duplicate();
        copy.Transform(scale);
        if (section is not null)
        {
            section.HatchScale *= Factor;
            copy.SetCustomSectionStyle(section);
        }

        return copy;
    }

    public DimensionStyle Resized(DimensionStyle style)
    {
        var copy = style.Duplicate();
        StyleSizes.Resize(copy, Factor, GoesByScale(style));
        StyleSizes.Renumber(copy, Factor);
        copy.ClearAllFieldOverrides();
        return copy;
    }

    /// <param name="annotation">A copy that knows its old style. It is changed.</param>
    /// <param name="after">The style that it has from now on, if that is another.</param>
    public AnnotationBase Resized(AnnotationBase annotation, DimensionStyle? after, bool inModel)
    {
        var before = annotation.ParentDimensionStyle ?? new();
        var wanted = annotation.GetDimensionStyle(before);
        var width = annotation.FormatWidth;
        if (inModel)
        {
            StyleSizes.Resize(wanted, Factor, GoesByScale(before));
            annotation.Transform(scale);
        }

        if (inModel && annotation.TextIsWrapped)
        {
            annotation.FormatWidth = GoesByScale(before) ? width : width * Factor;
        }

        // A dimension on a layout may measure the model through a detail.
        var measuresDetail = !inModel && annotation is Dimension { DetailMeasured: var detail } && detail != Guid.Empty;
        if (measuresDetail)
        {
            ((Dimension)annotation).DistanceScale *= Factor;
        }

        if (inModel || measuresDetail)
        {
            StyleSizes.Renumber(wanted, Factor);
        }

        if (after is not null)
        {
            annotation.ParentDimensionStyle = after;
        }

        StyleSizes.Impose(annotation, wanted, after ?? before);
        return annotation;
    }

    // A style with a model space scale gives its lengths on paper, and they stay.
    private bool GoesByScale(DimensionStyle style) => hasModelSpaceScale && style.DimensionScale != 1;
}
