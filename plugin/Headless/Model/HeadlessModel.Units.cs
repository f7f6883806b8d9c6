using CadBridge.Modeling;
using Rhino.FileIO;
using Rhino.Geometry;

namespace CadBridge.Headless;

internal sealed partial class HeadlessModel
{
    // The views, which only a save touches, are this much larger than in the file that was read.
    private double viewScale = 1;

    /// <summary>The edit log holds only the factor, from which all the rest follows again.</summary>
    public void Rescale(double factor)
    {
        var rescaling = new Rescaling(this, Tables, Tables.StoredStyles, factor);
        var before = viewScale;
        Log.Apply(() => viewScale = before * factor, () => viewScale = before, log => log.Begin(EditKind.Rescale).Real(factor), "views");
        Tables.Resize(rescaling.Styles);
        ModelObject Stored(Rescaled item) => new(this, item.Geometry, item.Attributes);
        foreach (var (block, members) in rescaling.Blocks)
        {
            blocks.Rescale(block with { Members = members.ConvertAll(Stored) });
        }

        foreach (var item in rescaling.Objects)
        {
            objects.Rescale(Stored(item));
        }

        foreach (var item in Objects.Where(item => item.StoredGeometry is DetailView))
        {
            var detail = (DetailView)item.Geometry;
            FileViews.Edit(detail, view => view.ScaledBy(factor));
            objects.Rescale(new(this, detail, item.StoredAttributes));
        }
    }

    private void WriteViews(File3dm file)
    {
        if (viewScale != 1)
        {
            FileViews.Scale(file, viewScale);
            file.AllLayers.ToList().ForEach(layer => layer.ScaleSectionHatch(viewScale));
        }
    }
}
