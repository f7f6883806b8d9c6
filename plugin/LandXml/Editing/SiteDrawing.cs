using CadBridge.LandXml.Storing;

namespace CadBridge.LandXml;

/// <summary>An open site: nested transactions over its items, and the upkeep of what follows a surface or an alignment.</summary>
public sealed class SiteDrawing(ItemStore store, SiteUnits units, long nextHandle)
{
    private readonly Stack<Savepoint> open = new();
    private readonly HashSet<long> restored = [];

    // Surfaces and alignments that changed, each as it was before. Their followers are brought up to date when next needed.
    private ImmutableDictionary<long, Item> unsettled = ImmutableDictionary<long, Item>.Empty;

    /// <summary>Raised with the handle of each item that is changed or erased, or soon will be.</summary>
    public event Action<long>? Changing;

    public ItemStore Store => store;

    public SiteUnits Units => units;

    public long NextHandle { get; private set; } = nextHandle;

    /// <summary>Stops the long calculations of the call in hand.</summary>
    public CancellationToken Cancellation { get; set; }

    /// <summary>Given what the outermost transaction changed, before that is final. If it throws, the changes are taken back.</summary>
    public Action<IReadOnlyList<ItemChange>>? Committing { get; set; }

    public void Begin() => open.Push(new(store.Mark, unsettled));

    public void Commit()
    {
        if (open.Count == 1)
        {
            Settle();
            PointGroups.ForgetErasedPoints(this);
            if (store.Changes() is { Count: > 0 } changes)
            {
                changes.Select(change => change.After).OfType<Item>().ToList().ForEach(XmlText.Require);
                Committing?.Invoke(changes);
            }

            store.Keep();
        }

        open.Pop();
    }

    public void Abort()
    {
        var savepoint = open.Pop();
        store.RollBackTo(savepoint.Mark);
        unsettled = savepoint.Unsettled;
    }

    public T Add<T>(T item)
        where T : Item
    {
        var added = (T)(item with { Handle = NextHandle++ });
        store.Put(added.Handle, added);
        return added;
    }

    public void Put(Item item)
    {
        var before = store.Get<Item>(item.Handle);
        Changing?.Invoke(item.Handle);
        store.Put(item.Handle, item);
        if (Followers.AreAffected(before, item) && !unsettled.ContainsKey(item.Handle))
        {
            unsettled = unsettled.Add(item.Handle, before);
            Followers.Of(store, item).ToList().ForEach(follower => Changing?.Invoke(follower.Handle));
        }
    }

    /// <summary>Erases an item and what it owns, and lets go of it wherever it is named.</summary>
    public void Erase(long handle)
    {
        Changing?.Invoke(handle);
        foreach (var other in store.Referring<Item>(handle).Select(other => other.Handle))
        {
            // Erasing one part of a network changes others, so each is read afresh.
            if (store.Find(other) is { } item && item.Owner == handle)
            {
                Erase(other);
            }
            else if (store.Find(other) is { } referrer)
            {
                Put(Followers.Without(referrer, store.Get<Item>(handle)));
            }
        }

        store.Put(handle, null);
        unsettled = unsettled.Remove(handle);
    }

    /// <summary>Builds the surfaces whose steps changed, and samples again what follows them or a changed alignment.</summary>
    public void Settle()
    {
        if (unsettled.IsEmpty)
        {
            return;
        }

        var before = unsettled.Values.OrderBy(item => item.Handle).ToList();
        foreach (var surface in before.OfType<SurfaceItem>().Select(old => store.Get<SurfaceItem>(old.Handle)))
        {
            store.Put(surface.Handle, surface with { Tin = SurfaceSteps.Build(surface, Cancellation) });
        }

        before.ForEach(item => Followers.Update(this, item));
        unsettled = unsettled.Clear();
    }

    /// <summary>Repeats a commit from the edit log. Call <see cref="BuildRestored"/> after the last.</summary>
    public void Restore(IEnumerable<ItemChange> changes)
    {
        foreach (var (handle, before, after) in changes)
        {
            store.Put(handle, after);
            NextHandle = Math.Max(NextHandle, handle + 1);
            if (after is SurfaceItem { Steps.IsEmpty: false } now && (before is not SurfaceItem old || SurfaceSteps.Differ(old, now)))
            {
                restored.Add(handle);
            }
        }

        store.Keep();
    }

    public void BuildRestored()
    {
        foreach (var surface in restored.Select(store.Find).OfType<SurfaceItem>().Where(surface => !surface.Steps.IsEmpty))
        {
            store.Put(surface.Handle, surface with { Tin = SurfaceSteps.Build(surface, Cancellation) });
        }

        restored.Clear();
        store.Keep();
    }

    /// <summary>An item with its triangles, ground line or section up to date.</summary>
    public T Settled<T>(long handle)
        where T : Item
    {
        Settle();
        return store.Get<T>(handle);
    }

    private sealed record Savepoint(int Mark, ImmutableDictionary<long, Item> Unsettled);
}
