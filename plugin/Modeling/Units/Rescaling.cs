using CadBridge.Core;
using Rhino.DocObjects;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>An object or a block member as it is in the new units.</summary>
internal sealed record Rescaled(ModelObject Source, GeometryBase Geometry, ObjectAttributes Attributes);

/// <summary>
/// What a change of units makes of a model's styles, blocks and objects, worked out before any of it is stored.
/// Whatever is in model space keeps its real size, and whatever is on a layout keeps its size on paper.
/// </summary>
internal sealed class Rescaling
{
    private readonly Resizer resizer;
    private readonly Dictionary<Guid, DimensionStyle> styles;
    private readonly HashSet<Guid> paperBlocks;

    public Rescaling(IModel model, ITables tables, IEnumerable<DimensionStyle> storedStyles, double factor)
    {
        resizer = new(factor, tables.ScalesAnnotations);
        styles = storedStyles.DistinctBy(style => style.Id).ToDictionary(style => style.Id, resizer.Resized);

        var onLayout = model.Objects.ToLookup(item => item.IsOnLayout);
        var inModel = BlockUse.Reached(model, BlockUse.PlacedBy(onLayout[false]));
        RequireNoLink(inModel.Select(model.FindBlock));

        // An arrowhead's block is sized by its style.
        var arrows = styles.Values.SelectMany(BlockUse.ArrowheadsOf);
        paperBlocks = [.. BlockUse.Reached(model, BlockUse.PlacedBy(onLayout[true]).Concat(arrows)).Except(inModel)];

        Objects = [.. model.Objects.Where(item => !item.IsOnLayout || DependsOnTables(item)).Select(item => Of(item, !item.IsOnLayout))];
        Blocks = [.. model.Blocks
            .Where(block => block is { LinkedFile: null, Members.Count: > 0 })
            .Select(block => (block, block.Members.Select(member => Of(member, !paperBlocks.Contains(block.Id))).ToList()))];
    }

    public double Factor => resizer.Factor;

    public IEnumerable<DimensionStyle> Styles => styles.Values;

    public IReadOnlyList<Rescaled> Objects { get; }

    public IReadOnlyList<(ModelBlock Block, List<Rescaled> Members)> Blocks { get; }

    private static bool DependsOnTables(ModelObject item) => item.StoredGeometry is AnnotationBase or InstanceReferenceGeometry;

    // Rhino sizes a linked block each time that it loads the other file, so only its own conversion can be relied on.
    private static void RequireNoLink(IEnumerable<ModelBlock?> blocks)
    {
        if (blocks.FirstOrDefault(block => block?.LinkedFile is not null) is { } linked)
        {
            throw new CadException(
                Codes.Unsupported,
                $"The block \"{Names.Shorten(linked.Name)}\" is linked to another file, so it cannot be scaled from here. "
                + "Embed it first, or change the units in Rhino's document properties.");
        }
    }

    private Rescaled Of(ModelObject item, bool inModel) => item.Naming(() =>
    {
        Interruption.Check();
        var geometry = item.StoredGeometry switch
        {
            InstanceReferenceGeometry instance => Placed(instance, inModel),
            AnnotationBase { DimensionStyleId: var style } =>
                resizer.Resized((AnnotationBase)item.Geometry, styles.GetValueOrDefault(style), inModel),
            var shape => inModel ? resizer.Resized(shape) : shape,
        };
        var fault = ObjectRules.Fault(geometry) ?? Magnitudes.Excess(geometry, Transform.Identity);
        return fault is null || !item.StoredGeometry.IsValid || Magnitudes.Excess(item.StoredGeometry, Transform.Identity) is not null
            ? new Rescaled(item, geometry, inModel ? resizer.Resized(item.StoredAttributes) : item.StoredAttributes)
            : throw new CadException(Codes.GeometryFailed, $"It would not be valid in those units; choose others. {fault}");
    });

    // Where the definition is scaled along with the model, only the insertion point changes.
    private GeometryBase Placed(InstanceReferenceGeometry instance, bool inModel)
    {
        var outer = inModel ? Factor : 1;
        var stretch = outer / (paperBlocks.Contains(instance.ParentIdefId) ? 1 : Factor);
        var placement = instance.Xform * Transform.Scale(Point3d.Origin, stretch);
        (placement.M03, placement.M13, placement.M23) = (placement.M03 * outer, placement.M13 * outer, placement.M23 * outer);
        return new InstanceReferenceGeometry(instance.ParentIdefId, placement).WithUserDataOf(instance);
    }
}
