using CadBridge.Modeling;
using Rhino;
using Rhino.DocObjects;
using Rhino.DocObjects.Tables;

namespace CadBridge.Live;

/// <summary>Follows a document through Rhino's events, so that what a script does to <c>doc</c> counts like our own edits.</summary>
internal sealed class DocumentWatch : IDocumentWatch, IDisposable
{
    private readonly RhinoDoc doc;
    private readonly LiveModel model;
    private readonly ObjectChanges changes;
    private readonly bool wasModified;
    private readonly DateTime fileStamp;
    private readonly Dictionary<Guid, bool> existedBefore = [];
    private Action? unsubscribe;
    private bool sawEvent;

    public DocumentWatch(RhinoDoc doc, LiveModel model, ObjectChanges changes)
    {
        (this.doc, this.model, this.changes) = (doc, model, changes);
        wasModified = doc.Modified;
        fileStamp = wasModified ? default : FileStamp();

        // A replacement arrives as a deletion and an addition under one id.
        On<RhinoObjectEventArgs>(h => RhinoDoc.AddRhinoObject += h, h => RhinoDoc.AddRhinoObject -= h, Added);
        On<RhinoObjectEventArgs>(h => RhinoDoc.UndeleteRhinoObject += h, h => RhinoDoc.UndeleteRhinoObject -= h, Added);
        On<RhinoObjectEventArgs>(h => RhinoDoc.DeleteRhinoObject += h, h => RhinoDoc.DeleteRhinoObject -= h, Deleted);
        On<RhinoModifyObjectAttributesEventArgs>(
            h => RhinoDoc.ModifyObjectAttributes += h, h => RhinoDoc.ModifyObjectAttributes -= h, Modified);
        On<LayerTableEventArgs>(h => RhinoDoc.LayerTableEvent += h, h => RhinoDoc.LayerTableEvent -= h, LayerChanged);
        On<LightTableEventArgs>(h => RhinoDoc.LightTableEvent += h, h => RhinoDoc.LightTableEvent -= h, LightChanged);
        On<GroupTableEventArgs>(
            h => RhinoDoc.GroupTableEvent += h, h => RhinoDoc.GroupTableEvent -= h, e => Table(e.Document, ("group", e.GroupIndex)));
        On<MaterialTableEventArgs>(
            h => RhinoDoc.MaterialTableEvent += h, h => RhinoDoc.MaterialTableEvent -= h, e => Table(e.Document, ("material", e.Index)));
        On<LinetypeTableEventArgs>(
            h => RhinoDoc.LinetypeTableEvent += h,
            h => RhinoDoc.LinetypeTableEvent -= h,
            e => Table(e.Document, ("linetype", e.LinetypeIndex)));
        On<DimStyleTableEventArgs>(
            h => RhinoDoc.DimensionStyleTableEvent += h,
            h => RhinoDoc.DimensionStyleTableEvent -= h,
            e => Table(e.Document, ("style", e.Index)));
        On<HatchPatternTableEventArgs>(
            h => RhinoDoc.HatchPatternTableEvent += h,
            h => RhinoDoc.HatchPatternTableEvent -= h,
            e => Table(e.Document, ("hatch", e.HatchPatternIndex)));
        On<InstanceDefinitionTableEventArgs>(
            h => RhinoDoc.InstanceDefinitionTableEvent += h, h => RhinoDoc.InstanceDefinitionTableEvent -= h, BlockChanged);
        On<RhinoDoc.RenderContentTableEventArgs>(
            h => RhinoDoc.RenderMaterialsTableEvent += h,
            h => RhinoDoc.RenderMaterialsTableEvent -= h,
            e => Table(e.Document, "render materials"));
        On<RhinoDoc.UserStringChangedArgs>(
            h => RhinoDoc.UserStringChanged += h, h => RhinoDoc.UserStringChanged -= h, e => Table(e.Document, "user text"));
        On<DocumentEventArgs>(
            h => RhinoDoc.DocumentPropertiesChanged += h, h => RhinoDoc.DocumentPropertiesChanged -= h, e => Table(e.Document, "settings"));
    }

    public bool SawChange => sawEvent || (!wasModified && doc.Modified);

    /// <summary>The objects that exist now and did not at the start.</summary>
    public IReadOnlyList<Guid> NewIds =>
        [.. existedBefore.Where(pair => !pair.Value && model.Find(pair.Key) is not null).Select(pair => pair.Key)];

    public string? Difference() => existedBefore.Count(pair => pair.Value != (model.Find(pair.Key) is not null)) is > 0 and var count
        ? FormattableString.Invariant($"{count} object(s) stayed added or deleted")
        : null;

    // A script that saved has put its changes on disk, so the restored document differs from its file.
    public void RestoreModifiedFlag()
    {
        if (!wasModified && SawChange)
        {
            doc.Modified = FileStamp() != fileStamp;
        }
    }

    public void Dispose() => unsubscribe?.Invoke();

    private DateTime FileStamp() => string.IsNullOrEmpty(doc.Path) ? default : File.GetLastWriteTimeUtc(doc.Path);

    private void On<T>(Action<EventHandler<T>> add, Action<EventHandler<T>> remove, Action<T> handle)
    {
        EventHandler<T> handler = (_, arguments) => handle(arguments);
        add(handler);
        unsubscribe += () => remove(handler);
    }

    private void Added(RhinoObjectEventArgs e)
    {
        if (Touched(e.TheObject, existed: false))
        {
            changes.Added(e.ObjectId);
        }
    }

    private void Deleted(RhinoObjectEventArgs e)
    {
        if (Touched(e.TheObject, existed: true))
        {
            changes.Erased(model.Wrap(e.TheObject));
        }
    }

    private void Modified(RhinoModifyObjectAttributesEventArgs e)
    {
        if (Touched(e.RhinoObject, existed: true, e.NewAttributes.Name))
        {
            changes.Modified(e.RhinoObject.Id);
        }
    }

    /// <summary>False for an object of another document or inside a block, which no receipt names.</summary>
    private bool Touched(RhinoObject? target, bool existed, string? newName = null)
    {
        if (target is null || !doc.Equals(target.Document))
        {
            return false;
        }

        sawEvent = true;
        if (target.IsInstanceDefinitionGeometry)
        {
            model.ForgetBlocks();
            return false;
        }

        existedBefore.TryAdd(target.Id, existed);
        model.NoteChange(target.Id, newName ?? target.Name);
        return true;
    }

    private void LayerChanged(LayerTableEventArgs e)
    {
        model.ForgetLayers();
        Table(e.Document, ("layer", e.LayerIndex));
    }

    private void LightChanged(LightTableEventArgs e)
    {
        model.ForgetObjects();
        Table(e.Document, ("light", e.LightIndex));
    }

    private void BlockChanged(InstanceDefinitionTableEventArgs e)
    {
        model.ForgetBlocks();
        Table(e.Document, ("block", e.InstanceDefinitionIndex));
    }

    private void Table(RhinoDoc? owner, object key)
    {
        if (doc.Equals(owner))
        {
            sawEvent = true;
            changes.TableChanged(key);
        }
    }
}
