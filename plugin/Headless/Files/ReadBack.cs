using CadBridge.Modeling;
using Rhino.DocObjects;
using Rhino.FileIO;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>Holds a file that was just written against the model it should contain.</summary>
internal static class ReadBack
{
    /// <summary>The first thing that the written file lacks, or null.</summary>
    /// <param name="intended">The file as it was in memory.</param>
    public static string? FindLoss(IModel model, File3dm intended, File3dm written)
    {
        var layers = written.AllLayers.ToDictionary(layer => layer.Id, StoredText.NameOf);
        var objects = OpenNurbs.ObjectsOf(written);

        // Version 5 has an older kind of annotation, and converting to it can move a dimension or restyle a text.
        var convertsAnnotations = written.ArchiveVersion < 60;
        bool IsKept(ModelObject item) => objects.GetValueOrDefault(item.Id)?.Geometry is { } back
            && back.ObjectType == item.StoredGeometry.ObjectType
            && (!convertsAnnotations || back is not AnnotationBase note || LookAlike((AnnotationBase)item.StoredGeometry, intended, note, written));

        return model.Layers.FirstOrDefault(layer => layer.Name.Length > 0 && layers.GetValueOrDefault(layer.Id) != layer.Name) is { } lost
            ? $"the layer \"{lost}\""
            : model.Objects.Concat(model.Blocks.SelectMany(block => block.Members)).FirstOrDefault(item => !IsKept(item))?.ToString();
    }

    private static bool LookAlike(AnnotationBase first, File3dm firstFile, AnnotationBase second, File3dm secondFile)
    {
        var (firstStyle, secondStyle) = (StyleOf(first, firstFile), StyleOf(second, secondFile));
        return first.Plane.Origin.EpsilonEquals(second.Plane.Origin, firstFile.Settings.ModelAbsoluteTolerance)
            && (firstStyle.TextHeight, firstStyle.Font.FamilyName) == (secondStyle.TextHeight, secondStyle.Font.FamilyName)
            && (first is not Dimension || firstStyle.DimensionScale == secondStyle.DimensionScale)
            && (first is Dimension || first.PlainText == second.PlainText);
    }

    private static DimensionStyle StyleOf(AnnotationBase note, File3dm file) =>
        note.GetDimensionStyle(file.AllDimStyles.FindId(note.DimensionStyleId) ?? new());
}
