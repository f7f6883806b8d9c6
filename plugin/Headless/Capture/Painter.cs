using CadBridge.Core;
using CadBridge.Modeling;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>A text dot, which is written over the picture and keeps its size.</summary>
internal sealed record Label(string Text, Point3d Anchor, int Colour);

/// <summary>Draws the parts of objects, and accounts for what it could not draw as it is.</summary>
internal sealed class Painter(Stage stage, IModel model, bool isShaded)
{
    private readonly ShapePainter shapes = new(stage, isShaded);
    private readonly NotePainter notes = new(stage, model.Units);
    private readonly Dictionary<int, Inks> inks = [];

    public List<Label> Labels { get; } = [];

    public List<LeftOut> NotDrawn { get; } = [];

    /// <summary>What the caller should know before it trusts the picture.</summary>
    public IEnumerable<string> Remarks => new[]
    {
        stage.Cut is not null && !shapes.HasCut ? "The cut passes through no surface or solid." : null,
        notes.CutAway > 0 ? $"{notes.CutAway} annotation(s) lie on the side that is cut away." : null,
        notes.Enlarged > 0 ? $"{notes.Enlarged} dimension(s) are drawn larger than their text_height, to be legible." : null,
        notes.TooSmall > 0 ? $"{notes.TooSmall} text(s) are too small to read at this size." : null,
    }.OfType<string>();

    public void Paint(IEnumerable<ModelObject> objects)
    {
        List<ModelPart> annotations = [];
        foreach (var part in objects.SelectMany(item => item.Parts()).Where(part => part.IsShown && !part.Source.IsViewingAid))
        {
            // An invalid Brep still has edges and saved meshes to show.
            if (part.Unreachable is not null || (part.Source.StoredGeometry is not Brep && part.Source.Defect is not null))
            {
                NotDrawn.Add(LeftOut.Of(part, part.Defect!));
            }
            else if (part.Source.StoredGeometry is AnnotationBase or TextDot)
            {
                annotations.Add(part);
            }
            else
            {
                Draw(part);
            }
        }

        shapes.Finish();
        annotations.ForEach(Annotate);
    }

    private Inks InksOf(ModelPart part)
    {
        var colour = part.Color;
        return inks.TryGetValue(colour.ToArgb(), out var known) ? known : inks[colour.ToArgb()] = Inks.Of(colour);
    }

    private void Draw(ModelPart part)
    {
        try
        {
            var sketch = Sketch.Of(part.Source.StoredGeometry, stage.Camera.PixelSize / Transforms.Stretch(part.Placement), isShaded);
            shapes.Add(new(sketch, part.Placement, InksOf(part)));
            if (isShaded && sketch.Skin.MissingFaces > 0)
            {
                var reason = $"Only the edges of {sketch.Skin.MissingFaces} of its faces are drawn.";
                NotDrawn.Add(LeftOut.Of(part, reason) with { Partly = true });
            }
        }
        catch (CadException failure) when (failure.Code != Codes.Cancelled)
        {
            NotDrawn.Add(LeftOut.Of(part, "It is too intricate to draw from this near."));
        }
    }

    private void Annotate(ModelPart part)
    {
        Interruption.Check();
        if (part.Source.StoredGeometry is not TextDot dot)
        {
            notes.Paint((AnnotationBase)part.Source.Geometry, part.Placement, InksOf(part).Line);
        }
        else if (stage.Keeps(part.Placement * dot.Point))
        {
            Labels.Add(new(dot.Text, part.Placement * dot.Point, InksOf(part).Line));
        }
    }
}
