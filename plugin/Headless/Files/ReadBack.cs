using CadBridge.Modeling;
using Rhino.DocObjects;
using Rhino.FileIO;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>Holds a file that was just written against the model it should contain.</summary>
internal static class ReadBack
{
    /// <summary>The first thing that the written file lacks, or null.</summary>
    /// <param name="isMeant">Whether the file should hold the layer or object with an id.</param>
    public static string? FindLoss(HeadlessModel model, File3dm written, Func<Guid, bool> isMeant)
    {
        var layers = written.AllLayers.ToDictionary(layer => layer.Id, StoredText.NameOf);
        var objects = OpenNurbs.ObjectsOf(written);

        // Version 5 has an older kind of annotation, and converting to it can move a dimension or restyle a text.
        var convertsAnnotations = written.ArchiveVersion < 60;
        bool IsKept(ModelObject item) => objects.GetValueOrDefault(item.Id)?.Geometry is { } back
            && back.ObjectType == item.StoredGeometry.ObjectType
            && (!convertsAnnotations
                || back is not AnnotationBase note
                || LookAlike((AnnotationBase)item.StoredGeometry, model, note, written));

        var lostLayer = model.Layers
            .FirstOrDefault(layer => isMeant(layer.Id) && layer.Name.Length > 0 && layers.GetValueOrDefault(layer.Id) != layer.Name);
        return lostLayer is not null
            ? $"the layer \"{lostLayer}\""
            : model.Objects.Concat(model.Blocks.SelectMany(block => block.Members))
                .FirstOrDefault(item => isMeant(item.Id) && !IsKept(item))?.ToString();
    }

    private static bool LookAlike(AnnotationBase first, HeadlessModel model, AnnotationBase second, File3dm secondFile)
    {
        var (firstStyle, secondStyle) = (StyleOf(first, model.Tables.StoredStyles), StyleOf(second, secondFile.AllDimStyles));
        return first.Plane.Origin.EpsilonEquals(second.Plane.Origin, model.Tolerance)
            && (firstStyle.TextHeight, firstStyle.Font.FamilyName) == (secondStyle.TextHeight, secondStyle.Font.FamilyName)
            && (first is not Dimension || firstStyle.DimensionScale == secondStyle.DimensionScale)
            && (first is Dimension || first.PlainText == second.PlainText);
    }

    private static DimensionStyle StyleOf(AnnotationBase note, IEnumerable<DimensionStyle> styles) =>
        note.GetDimensionStyle(styles.FirstOrDefault(style => style.Id == note.DimensionStyleId) ?? new());
}
