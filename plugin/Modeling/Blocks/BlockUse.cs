using Rhino.DocObjects;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>What uses which block.</summary>
internal static class BlockUse
{
    /// <summary>The block of which an object is an instance, or null for any other object.</summary>
    public static Guid? BlockId(this ModelObject item) => (item.StoredGeometry as InstanceReferenceGeometry)?.ParentIdefId;

    public static IEnumerable<Guid> PlacedBy(IEnumerable<ModelObject> objects) => objects.Select(BlockId).OfType<Guid>();

    /// <summary>These blocks and all that are nested in them.</summary>
    public static HashSet<Guid> Reached(IModel model, IEnumerable<Guid> from)
    {
        HashSet<Guid> reached = [];
        for (var waiting = new Stack<Guid>(from); waiting.TryPop(out var id);)
        {
            foreach (var inner in reached.Add(id) ? PlacedBy(model.FindBlock(id)?.Members ?? []) : [])
            {
                waiting.Push(inner);
            }
        }

        return reached;
    }

    public static Guid[] ArrowheadsOf(DimensionStyle style) => [style.ArrowBlockId1, style.ArrowBlockId2, style.LeaderArrowBlockId];

    /// <summary>The blocks that a style, or an annotation that overrides its style, draws as an arrowhead.</summary>
    public static IEnumerable<Guid> Arrowheads(IModel model, ITables tables)
    {
        var styles = tables.StoredStyles.ToList();
        var overrides = model.ObjectsAndMembers()
            .Where(item => item.StoredGeometry is AnnotationBase { HasPropertyOverrides: true })
            .Select(item => (AnnotationBase)item.Geometry)
            .Select(note => note.GetDimensionStyle(styles.Find(style => style.Id == note.DimensionStyleId) ?? new()));
        return styles.Concat(overrides).SelectMany(ArrowheadsOf);
    }

    public static IEnumerable<ModelObject> ObjectsAndMembers(this IModel model) =>
        model.Objects.Concat(model.Blocks.SelectMany(block => block.Members));
}
