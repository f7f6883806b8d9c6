using CadBridge.Modeling;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>Text at a place. Its lines are <see cref="LineSpacing"/> heights apart.</summary>
/// <param name="Height">Of a capital letter.</param>
/// <param name="Across">Where the plane's origin lies along each line: 0 at its left, 0.5 in its middle or 1 at its right.</param>
/// <param name="Down">The same from the top of the first line to the foot of the last.</param>
internal sealed record Note(string Text, Plane Plane, double Height, double Across, double Down)
{
    public const double LineSpacing = AnnotationLayout.LineSpacing;

    /// <summary>The width at which lines break. Zero for none.</summary>
    public double WrapWidth { get; init; }

    /// <summary>It turns over in its place where it would otherwise read backwards.</summary>
    public bool ReadsForward { get; init; }
}

/// <summary>An annotation taken apart into lines, filled triangles and text.</summary>
internal sealed class Draft
{
    public List<Point3d[]> Lines { get; } = [];

    public List<Facet> Fills { get; } = [];

    public List<Note> Notes { get; } = [];

    /// <summary>Its number and arrows are larger than its style makes them.</summary>
    public bool IsEnlarged { get; init; }
}

/// <summary>The directions that are right and up to whoever reads a drawing.</summary>
internal readonly record struct Reader(Vector3d Right, Vector3d Up)
{
    public Reader(Plane plane)
        : this(plane.XAxis, plane.YAxis)
    {
    }

    /// <summary>The same plane, turned over so that text in it reads from left to right or upwards, and is not mirrored.</summary>
    public Plane Facing(Plane plane)
    {
        var forward = Math.Abs(plane.XAxis * Right) > 1e-3 ? plane.XAxis * Right : plane.XAxis * Up;
        var along = forward < 0 ? -plane.XAxis : plane.XAxis;
        var isMirrored = Vector3d.CrossProduct(along, plane.YAxis) * Vector3d.CrossProduct(Right, Up) < 0;
        return new(plane.Origin, along, isMirrored ? -plane.YAxis : plane.YAxis);
    }
}
