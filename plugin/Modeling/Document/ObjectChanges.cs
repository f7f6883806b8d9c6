using System.Text.Json.Nodes;
using CadBridge.Core;

namespace CadBridge.Modeling;

/// <summary>The net effect of one transaction, for receipts and perception. A host reports each change as it happens.</summary>
internal sealed class ObjectChanges(IModel model) : ITransaction
{
    private const int MaxPerceivedItems = 50;

    private readonly Dictionary<Guid, Change> changes = [];
    private readonly HashSet<object> containers = [];
    private readonly List<Guid> made = [];

    public void Added(Guid id)
    {
        if (changes.TryAdd(id, new(IsNew: true)))
        {
            made.Add(id);
        }

        changes[id] = changes[id] with { Erased = null };
    }

    public void Modified(Guid id) => changes.TryAdd(id, new(IsNew: false));

    public void Erased(ModelObject item) => changes[item.Id] = changes.GetValueOrDefault(item.Id) with { Erased = Describe(item) };

    /// <summary>Counts a layer, a table entry or a setting once, however often it changes.</summary>
    public void TableChanged(object key) => containers.Add(key);

    public ChangeSet Changes(int maxItems) => new(
        ChangeGroup.Of(Living(isNew: true), maxItems, item => item.Kind, Describe),
        ChangeGroup.Of(Living(isNew: false), maxItems, item => item.Kind, Describe),
        ChangeGroup.Of(Gone(), maxItems, item => item.Type, item => item))
    {
        Containers = containers.Count > 0 ? containers.Count : null,
    };

    public IReadOnlyList<Guid> MadeBy(Action work)
    {
        var earlier = made.Count;
        work();
        return [.. made.Skip(earlier).Where(id => changes[id].Erased is null)];
    }

    public JsonObject Perceive()
    {
        var (created, modified, deleted) = (Living(isNew: true), Living(isNew: false), Gone());
        var count = model.ObjectCount;
        var delta = new JsonObject
        {
            ["created_count"] = created.Count,
            ["modified_count"] = modified.Count,
            ["deleted_count"] = deleted.Count,
            ["count_before"] = count - created.Count + deleted.Count,
            ["count_after"] = count,
            ["created_ids"] = First(created.Select(item => (JsonNode)item.Id)),
            ["deleted_ids"] = First(deleted.Select(item => (JsonNode)item.Handle)),
            ["truncated"] = Math.Max(created.Count, deleted.Count) > MaxPerceivedItems,
        };
        var faults = created.Concat(modified)
            .Select(item => (item.Id, Reason: ObjectRules.Fault(item.StoredGeometry)))
            .Where(fault => fault.Reason is not null)
            .ToList();
        var health = new JsonObject
        {
            ["checked_count"] = created.Count + modified.Count,
            ["invalid_count"] = faults.Count,
            ["issues"] = First(faults.Select(fault => new JsonObject { ["id"] = fault.Id, ["reason"] = fault.Reason })),
            ["truncated"] = faults.Count > MaxPerceivedItems,
        };
        return new() { ["_delta"] = delta, ["_health"] = health };
    }

    private static JsonArray First(IEnumerable<JsonNode> items) => [.. items.Take(MaxPerceivedItems)];

    private static ChangeItem Describe(ModelObject item) =>
        new(item.Kind, item.Id.ToString(), item.Name.Length > 0 ? Names.Shorten(item.Name) : null, item.Layer.FullPath);

    private List<ModelObject> Living(bool isNew) =>
        [.. changes
            .Where(pair => pair.Value.Erased is null && pair.Value.IsNew == isNew)
            .Select(pair => model.Find(pair.Key))
            .OfType<ModelObject>()];

    private List<ChangeItem> Gone() =>
        [.. changes.Values.Where(change => !change.IsNew).Select(change => change.Erased).OfType<ChangeItem>()];

    private readonly record struct Change(bool IsNew, ChangeItem? Erased = null);
}
