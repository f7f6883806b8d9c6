using CadBridge.Core;
using Rhino.DocObjects;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Makes, changes and deletes the definitions of blocks.</summary>
internal static class DefinitionCommands
{
    private const string Kind = "block";

    public static ModelBlock GetBlock(this IModel model, string name) => TableNames.Get(model.Blocks, known => known.Name, Kind, name);

    [McpCommand("create_block", Access.Write)]
    private static object Create(CreateArguments arguments, IModel model, ITables tables)
    {
        TableNames.RequireFree(model.Blocks.Select(block => block.Name), Kind, arguments.Name);
        ObjectRules.RequireWholeText(arguments.Description);
        var sources = model.Choose(arguments.ObjectIds, arguments.Where);
        var block = tables.AddBlock(arguments.Name, arguments.Description, MembersFrom(sources, arguments.BasePoint));
        var instance = StandIn(block, arguments.ReplaceSources ? sources : null, arguments.BasePoint, arguments.Layer, model);
        return new { Success = true, block.Name, ObjectCount = block.Members.Count, Id = instance };
    }

    [McpCommand("update_block", Access.Write)]
    private static object Update(UpdateArguments arguments, IModel model, ITables tables)
    {
        var block = model.GetBlock(arguments.Name);
        var sources = model.ChooseOrNull(arguments.ObjectIds, arguments.Where);
        if (sources is null != arguments.BasePoint is null)
        {
            throw CadException.Invalid("To redefine the block, give both base_point and its new objects, in object_ids or where.");
        }

        if (arguments is not { NewName: null, Description: null })
        {
            Rename(block, arguments.NewName ?? block.Name, arguments.Description ?? block.Description, model, tables);
        }
        else if (sources is null)
        {
            throw CadException.Invalid("Give a new_name, a description, or new objects in object_ids or where.");
        }

        var basePoint = arguments.BasePoint ?? Point3d.Origin;
        if (sources is not null)
        {
            RequireRedefinable(block, sources, model);
            tables.RedefineBlock(block.Id, MembersFrom(sources, basePoint));
        }

        var instance = StandIn(block, arguments.ReplaceSources ? sources : null, basePoint, arguments.Layer, model);
        var updated = model.FindBlock(block.Id)!;
        return new { Success = true, updated.Name, ObjectCount = updated.Members.Count, Id = instance };
    }

    [McpCommand("delete_block", Access.Write)]
    private static object Delete(DeleteArguments arguments, IModel model, ITables tables)
    {
        var block = model.GetBlock(arguments.Name);
        var instances = model.Objects.Where(item => item.BlockId() == block.Id).ToList();
        var holders = model.Blocks.Where(other => other.Id != block.Id && BlockUse.PlacedBy(other.Members).Contains(block.Id)).ToList();
        var obstacle = holders.Count > 0
            ? $"is nested in {Names.Quote(holders.Take(5).Select(holder => holder.Name))}. Redefine or delete that first"
            : BlockUse.Arrowheads(model, tables).Contains(block.Id) ? "is the arrowhead of an annotation style. Keep it"
            : instances.Count > 0 && !arguments.DeleteInstances
            ? $"has {instances.Count} instance(s), counting hidden ones. Set delete_instances, or use replace_blocks or explode_blocks"
            : null;
        if (obstacle is not null)
        {
            throw CadException.Invalid($"The block \"{Names.Shorten(block.Name)}\" {obstacle}.");
        }

        instances.ForEach(instance => model.Delete(instance.Id));
        tables.DeleteBlock(block.Id);
        return new { Success = true, block.Name, InstanceCount = instances.Count };
    }

    [McpCommand("list_blocks", Access.Read)]
    private static object List(NoArguments _, IModel model, CommandContext context)
    {
        var placed = BlockUse.PlacedBy(model.Objects).ToLookup(id => id);
        var nested = BlockUse.PlacedBy(model.Blocks.SelectMany(block => block.Members)).ToLookup(id => id);
        return context.Listed(model.Blocks.Select(block => new
        {
            block.Name,
            Description = block.Description.Length > 0 ? Names.Shorten(block.Description, 500) : null,
            ObjectCount = block.LinkedFile is null || block.Members.Count > 0 ? block.Members.Count : (int?)null,
            block.LinkedFile,
            InstanceCount = placed[block.Id].Count(),
            NestedCount = nested.Contains(block.Id) ? nested[block.Id].Count() : (int?)null,
        }));
    }

    private static void Rename(ModelBlock block, string name, string description, IModel model, ITables tables)
    {
        if (name != block.Name)
        {
            TableNames.RequireFree(model.Blocks.Where(other => other.Id != block.Id).Select(other => other.Name), Kind, name);
        }

        ObjectRules.RequireWholeText(description);
        tables.RenameBlock(block.Id, name, description);
    }

    private static void RequireRedefinable(ModelBlock block, List<ModelObject> sources, IModel model)
    {
        if (block.LinkedFile is { } path)
        {
            throw CadException.Invalid(
                $"The block's objects are in \"{Names.Shorten(path)}\". Edit that file, or embed the block in Rhino.");
        }

        if (BlockUse.Reached(model, BlockUse.PlacedBy(sources)).Contains(block.Id))
        {
            throw CadException.Invalid("The block would contain itself. Take its instances apart with explode_blocks, or leave them out.");
        }
    }

    private static List<(GeometryBase, ObjectAttributes)> MembersFrom(List<ModelObject> sources, Point3d basePoint)
    {
        if (sources.Find(source => source.Hidden || source.IsOnLayout) is { } unfit)
        {
            throw CadException.Invalid($"{unfit} is hidden or on a layout, so it cannot go into a block. Show it, or leave it out.");
        }

        var toOrigin = Transform.Translation(Point3d.Origin - basePoint);
        return [.. sources.Select(source => (Transforms.Apply(source.Sound().StoredGeometry, toOrigin), source.DetachedAttributes()))];
    }

    /// <summary>Puts one instance in the place of the objects that a block was made from, if they are to go.</summary>
    private static Guid? StandIn(ModelBlock block, List<ModelObject>? replaced, Point3d basePoint, string? layer, IModel model)
    {
        if (replaced is null)
        {
            return layer is null
                ? null
                : throw CadException.Invalid(
                    "layer is for the instance that replaces the sources. Leave it out, and give it to insert_block.");
        }

        replaced.ForEach(source => model.Delete(source.Id));
        return model.Add(new InstanceReferenceGeometry(block.Id, Transform.Translation(new(basePoint))), layer: layer);
    }

    private sealed record CreateArguments(
        string Name,
        Point3d BasePoint,
        Guid[]? ObjectIds = null,
        Where? Where = null,
        string Description = "",
        bool ReplaceSources = true,
        string? Layer = null);

    private sealed record UpdateArguments(
        string Name,
        string? NewName = null,
        string? Description = null,
        Guid[]? ObjectIds = null,
        Where? Where = null,
        Point3d? BasePoint = null,
        bool ReplaceSources = true,
        string? Layer = null);

    private sealed record DeleteArguments(string Name, bool DeleteInstances = false);
}
