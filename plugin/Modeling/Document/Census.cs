using System.Runtime.InteropServices;

namespace CadBridge.Modeling;

/// <summary>A model's counts and extent, taken in one pass, since a large model does not fit the processor's cache.</summary>
internal sealed class Census
{
    private readonly Dictionary<string, int> byKind = [];

    public Census(IModel model)
    {
        foreach (var item in model.Objects)
        {
            CollectionsMarshal.GetValueRefOrAddDefault(byKind, item.Kind, out _)++;
            CollectionsMarshal.GetValueRefOrAddDefault(ByLayer, item.Layer.Id, out _)++;
            Total++;
            Hidden += item.Hidden ? 1 : 0;

            // A layout has coordinates and units of its own.
            Extent = item.IsOnLayout || item.IsViewingAid ? Extent : Extent.Union(item.Extent);
        }
    }

    public int Total { get; }

    public int Hidden { get; }

    public Extent Extent { get; } = Extent.Empty;

    public Dictionary<Guid, int> ByLayer { get; } = [];

    /// <summary>The commonest first.</summary>
    public IEnumerable<KeyValuePair<string, int>> ByKind => byKind.OrderByDescending(pair => pair.Value);
}
