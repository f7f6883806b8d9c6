using CadBridge.Core;

namespace CadBridge.Modeling;

/// <summary>Deletes the entries of tables that nothing uses. Blocks go first, since their members use materials and groups.</summary>
internal static class Purging
{
    private const int NamesShown = 50;

    private enum Table
    {
        Blocks,
        Materials,
        Groups,
    }

    [McpCommand("purge_unused", Access.Write)]
    private static object Purge(Arguments arguments, IModel model, ITables tables, CommandContext context)
    {
        var keep = arguments.Keep ?? [];
        var names = model.Blocks.Select(block => block.Name)
            .Concat(tables.Materials.Select(entry => StoredText.NameOf(entry.Material)))
            .Concat(tables.Groups.Select(group => group.Name))
            .ToList();
        var kept = keep.SelectMany(pattern => Patterns.Require(names, name => name, "block, material or group", pattern)).ToHashSet();

        object? Purged(Table table, Func<IModel, ITables, HashSet<string>, List<string>> purge)
        {
            var page = arguments.Kinds?.Contains(table) == false ? null : context.PageOf(purge(model, tables, kept), NamesShown);
            return page is null ? null : new { page.Items, Count = page.Total, page.Cursor };
        }

        return new
        {
            Success = true,
            Blocks = Purged(Table.Blocks, Blocks),
            Materials = Purged(Table.Materials, Materials),
            Groups = Purged(Table.Groups, Groups),
        };
    }

    private static List<string> Blocks(IModel model, ITables tables, HashSet<string> kept)
    {
        var wanted = model.Blocks.Where(block => kept.Contains(block.Name)).Select(block => block.Id);
        var used = BlockUse.Reached(model, [.. BlockUse.PlacedBy(model.Objects), .. BlockUse.Arrowheads(model, tables), .. wanted]);
        var unused = model.Blocks.Where(block => !used.Contains(block.Id)).ToList();
        foreach (var block in OuterFirst(unused))
        {
            tables.DeleteBlock(block.Id);
        }

        return unused.ConvertAll(block => block.Name);
    }

    /// <summary>Rhino refuses to delete a block that another still holds. Blocks that hold each other come last.</summary>
    private static List<ModelBlock> OuterFirst(List<ModelBlock> blocks)
    {
        var byId = blocks.ToDictionary(block => block.Id);
        IEnumerable<Guid> Inside(ModelBlock block) => BlockUse.PlacedBy(block.Members).Distinct().Where(byId.ContainsKey);
        var holders = blocks.SelectMany(Inside).GroupBy(id => id).ToDictionary(group => group.Key, group => group.Count());
        var order = blocks.FindAll(block => !holders.ContainsKey(block.Id));
        for (var next = 0; next < order.Count; next++)
        {
            order.AddRange([.. Inside(order[next]).Where(id => --holders[id] == 0).Select(id => byId[id])]);
        }

        return [.. order, .. holders.Where(entry => entry.Value > 0).Select(entry => byId[entry.Key])];
    }

    // Besides an object's own index, the materials of single faces and of back faces are named by id.
    private static List<string> Materials(IModel model, ITables tables, HashSet<string> kept)
    {
        var indexes = model.ObjectsAndMembers().Select(item => item.StoredAttributes.MaterialIndex)
            .Concat(model.Layers.Select(layer => layer.MaterialIndex))
            .ToHashSet();
        var byUse = tables.Materials.ToLookup(entry => indexes.Contains(entry.Index) || kept.Contains(StoredText.NameOf(entry.Material)));
        var unused = byUse[false].ToList();
        var byId = unused.ToLookup(entry => entry.Material.Id, entry => entry.Material);
        var mentions = new Mentions(byId.Select(group => group.Key).Where(id => id != Guid.Empty));
        List<Guid> named =
        [
            .. model.ObjectsAndMembers().SelectMany(item => mentions.Read(item.StoredAttributes)),
            .. byUse[true].SelectMany(entry => mentions.Read(entry.Material)),
        ];
        for (var next = 0; next < named.Count; next++)
        {
            named.AddRange([.. byId[named[next]].SelectMany(material => mentions.Read(material))]);
        }

        var namedIds = named.ToHashSet();
        unused.RemoveAll(entry => namedIds.Contains(entry.Material.Id));
        var names = unused.ConvertAll(entry => StoredText.NameOf(entry.Material));
        unused.ForEach(entry => tables.DeleteMaterial(entry.Index));
        return names;
    }

    private static List<string> Groups(IModel model, ITables tables, HashSet<string> kept)
    {
        var used = model.ObjectsAndMembers().SelectMany(item => item.GroupIndexes).ToHashSet();
        var unused = tables.Groups.Where(group => !used.Contains(group.Index) && !kept.Contains(group.Name)).ToList();
        unused.ForEach(group => tables.DeleteGroup(group.Index));
        return unused.ConvertAll(group => group.Name);
    }

    private sealed record Arguments(Table[]? Kinds = null, string[]? Keep = null);
}
