using System.Globalization;

namespace CadBridge.Civil3D;

/// <summary>Finds additions by their range of handles, and edits by the database's events.</summary>
public sealed class ChangeTracker : ITransaction, IDisposable
{
    public const int MaxNewHandles = 500_000;

    private readonly IDrawing drawing;
    private readonly long firstNewHandle;
    private readonly SortedSet<long> edited = [];
    private readonly IDisposable? watch;

    public ChangeTracker(IDrawing drawing, bool watchEdits)
    {
        this.drawing = drawing;
        firstNewHandle = drawing.NextHandle;
        watch = watchEdits ? drawing.WatchEdits(handle => edited.Add(handle)) : null;
    }

    public bool ScansEveryAddition => drawing.NextHandle - firstNewHandle <= MaxNewHandles;

    public ChangeSet Changes(int maxItems)
    {
        var added = Additions().ToLookup(found => found.Kind != ObjectKind.Container);

        // Opening an object can raise further events, so the set is copied first.
        DrawingObject[] existing = [.. edited
            .ToArray()
            .Where(handle => handle < firstNewHandle)
            .Select(drawing.Find)
            .OfType<DrawingObject>()];
        DrawingObject[] modified = [.. existing.Where(found => found is { IsErased: false, Kind: ObjectKind.Item })];
        DrawingObject[] erased = [.. existing.Where(found => found is { IsErased: true, Kind: not ObjectKind.Container })];
        var gap = watch is null ? "Edits and erasures are not listed, because CIVIL3D_MCP_CHANGE_EVENTS is 0."
            : ScansEveryAddition ? null
            : FormattableString.Invariant($"Only the first {MaxNewHandles} new handles were examined.");
        return new ChangeSet(Group([.. added[true]], maxItems), Group(modified, maxItems), Group(erased, maxItems))
        {
            Containers = added[false].Count() + existing.Length - modified.Length - erased.Length,
            Complete = gap is null,
            Note = gap,
        };
    }

    /// <summary>The new objects that are in the drawing now. After a rollback there should be none.</summary>
    public IEnumerable<DrawingObject> Additions()
    {
        var end = Math.Min(drawing.NextHandle, firstNewHandle + MaxNewHandles);
        for (var handle = firstNewHandle; handle < end; handle++)
        {
            if (drawing.Find(handle) is { } found && IsInDrawing(found))
            {
                yield return found;
            }
        }
    }

    public void Dispose() => watch?.Dispose();

    // A rolled-back 3D polyline leaves a sequence end that is not flagged as erased, so owners are asked too.
    private bool IsInDrawing(DrawingObject found)
    {
        HashSet<long> seen = [];
        DrawingObject? link = found;
        while (link is { IsErased: false } && link.Owner >= firstNewHandle && seen.Add(link.Handle))
        {
            link = drawing.Find(link.Owner);
        }

        return link is { IsErased: false, Owner: not 0 };
    }

    private ChangeGroup Group(DrawingObject[] objects, int maxItems) => ChangeGroup.Of(objects, maxItems, found => found.Type, found =>
    {
        var (name, layer) = drawing.Describe(found.Handle);
        return new ChangeItem(found.Type, found.Handle.ToString("X", CultureInfo.InvariantCulture), name, layer);
    });
}
