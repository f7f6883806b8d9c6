using CadBridge.Modeling;
using Rhino;
using Rhino.Display;
using Rhino.DocObjects;
using Rhino.Geometry;

namespace CadBridge.Live;

/// <summary>Stores a change of units. Rhino undoes objects and tables itself; the views get an undo action of ours.</summary>
internal sealed class LiveRescaling(RhinoDoc doc)
{
    private readonly RhinoUndoStack undo = new(doc);

    public void Store(Rescaling rescaling)
    {
        var (viewsBefore, viewsAfter) = (ViewsTimes(1), ViewsTimes(rescaling.Factor));
        foreach (var style in rescaling.Styles)
        {
            LiveModel.Require(doc.DimStyles.Modify(style, style.Id, quiet: true), $"change the annotation style \"{style.Name}\"");
        }

        foreach (var (block, members) in rescaling.Blocks)
        {
            var definition = doc.InstanceDefinitions.Find(block.Id, true);
            LiveModel.Require(
                definition.IsReference || doc.InstanceDefinitions.ModifyGeometry(
                    definition.Index, members.Select(member => member.Geometry), members.Select(member => member.Attributes)),
                $"change the block \"{block.Name}\"");
        }

        foreach (var item in rescaling.Objects)
        {
            LiveModel.Require(Replace(item), $"scale {item.Source}");
        }

        foreach (var layer in doc.Layers.Where(layer => layer is { IsDeleted: false, IsReference: false }).ToList())
        {
            layer.ScaleSectionHatch(rescaling.Factor);
        }

        AddSwap(viewsBefore, viewsAfter);
        viewsAfter();
    }

    private static Action CameraTimes(RhinoViewport viewport, double factor)
    {
        var (projection, target) = (new ViewportInfo(viewport).ScaledBy(factor), viewport.CameraTarget * factor);
        var plane = viewport.GetConstructionPlane().ScaledBy(factor);
        return () =>
        {
            viewport.SetViewProjection(projection, updateTargetLocation: false);
            viewport.SetCameraTarget(target, updateCameraLocation: false);
            viewport.SetConstructionPlane(plane);
        };
    }

    private bool Replace(Rescaled item)
    {
        var id = item.Source.Id;
        var replaced = item.Geometry is Light light
            ? doc.Lights.Modify(id, light)
            : doc.Objects.Replace(id, item.Geometry, ignoreModes: true);
        var keepsAttributes = item.Attributes == item.Source.StoredAttributes;
        return replaced && (keepsAttributes || doc.Objects.ModifyAttributes(id, item.Attributes, quiet: true));
    }

    // An undo action that adds its opposite is how Rhino learns what to redo.
    private void AddSwap(Action target, Action opposite) => undo.AddUndoAction(() =>
    {
        AddSwap(opposite, target);
        undo.AfterStep(target);
    });

    /// <summary>Reads the views now, and returns what sets them to that many times their size.</summary>
    private Action ViewsTimes(double factor)
    {
        List<Action> steps =
        [
            .. doc.Views.GetStandardRhinoViews().Select(view => CameraTimes(view.MainViewport, factor)),
            .. doc.Views.GetPageViews().SelectMany(page => page.GetDetailViews()).Select(detail => DetailTimes(detail, factor)),
        ];
        var views = doc.NamedViews.Select(view => view.ScaledBy(factor)).ToList();
        var planes = doc.NamedConstructionPlanes.Select(plane => plane.ScaledBy(factor)).ToList();
        var (basePoint, anchor) = (doc.ModelBasepoint * factor, doc.EarthAnchorPoint);
        anchor.ModelBasePoint *= anchor.ModelBasePoint.IsValid ? factor : 1;
        return () =>
        {
            steps.ForEach(step => step());
            views.ForEach(view => doc.NamedViews.Delete(view.Name));
            views.ForEach(view => doc.NamedViews.Add(view));
            planes.ForEach(plane => doc.NamedConstructionPlanes.Delete(plane.Name));
            planes.ForEach(plane => doc.NamedConstructionPlanes.Add(plane));
            (doc.ModelBasepoint, doc.EarthAnchorPoint) = (basePoint, anchor);
        };
    }

    // Committing a detail's view replaces its object, so it is looked up again each time.
    private Action DetailTimes(DetailViewObject source, double factor)
    {
        var (id, projection) = (source.Id, new ViewportInfo(source.Viewport).ScaledBy(factor));
        return () =>
        {
            if (doc.Objects.FindId(id) is DetailViewObject detail)
            {
                detail.Viewport.SetViewProjection(projection, updateTargetLocation: true);
                detail.CommitViewportChanges();
            }
        };
    }
}
