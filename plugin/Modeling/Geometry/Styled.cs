using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>A duplicate of an annotation forgets its style, and would be read, measured and scaled against the default one.</summary>
internal static class Styled
{
    /// <summary>Gives the copy of an annotation the style of its source. Other geometry passes through.</summary>
    public static GeometryBase WithStyleOf(this GeometryBase copy, GeometryBase source)
    {
        if (copy is AnnotationBase note && source is AnnotationBase { ParentDimensionStyle: { } style })
        {
            note.ParentDimensionStyle = style;
        }

        return copy;
    }
}
