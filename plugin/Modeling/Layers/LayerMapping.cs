using CadBridge.Core;

namespace CadBridge.Modeling;

/// <summary>What became of one layer.</summary>
/// <param name="Merged">Its objects went to another layer, and it was deleted. Otherwise it was renamed, and kept its looks.</param>
public sealed record LayerMove(string From, string To, bool Merged, int Objects);

/// <param name="Unmapped">The paths of the layers that no row named or led to.</param>
/// <param name="UnusedRows">The names in rows that matched no layer.</param>
public sealed record LayerMappingResult(IReadOnlyList<LayerMove> Moves, IReadOnlyList<string> Unmapped, IReadOnlyList<string> UnusedRows);

/// <summary>Renames and merges layers by a table. All rows apply at once, so two layers can trade names.</summary>
public static class LayerMapping
{
    /// <summary>Sends each layer to the path that the first row for it gives. A sublayer with no row follows its parent.</summary>
    /// <param name="rows">From is a name or a path, and takes *. To is a full path.</param>
    public static LayerMappingResult MapLayers(this IModel model, IEnumerable<(string From, string To)> rows)
    {
        List<ModelLayer> layers = [.. model.Layers];
        Dictionary<Guid, string> targets = [];
        List<string> unusedRows = [];
        foreach (var (from, to) in rows)
        {
            Interruption.Check();
            RequirePath(to, from);
            var matched = model.Layers.Matching(from);
            unusedRows.AddRange(matched.Count == 0 ? [from] : []);
            matched.ForEach(layer => targets.TryAdd(layer.Id, to));
        }

        var moves = Move((GuardedModel)model, targets);
        var standard = targets.Values.SelectMany(PathsDownTo).ToHashSet(StringComparer.OrdinalIgnoreCase);
        var unmapped = layers.Where(layer => Destination(layer, targets) is null && !standard.Contains(layer.FullPath));
        return new(moves, [.. unmapped.Select(layer => layer.FullPath)], unusedRows);
    }

    [McpCommand("merge_layers", Access.Write)]
    private static object Merge(MergeArguments arguments, IModel model, CommandContext context)
    {
        var into = model.Layers.Find(arguments.Into)?.FullPath ?? arguments.Into;
        RequirePath(into, "into");
        var targets = arguments.Layers.SelectMany(model.Layers.Require).Distinct().ToDictionary(layer => layer.Id, _ => into);
        if (model.Layers.FindPath(into) is { } target)
        {
            // Or it would follow a parent that is merged into it.
            targets[target.Id] = into;
        }

        var page = context.PageOf(Move((GuardedModel)model, targets));
        return page.Total > 0
            ? new { Success = true, page.Items, Count = page.Total, page.Cursor }
            : throw CadException.Invalid($"The only layer named is \"{Names.Shorten(into)}\" itself. Name the layers to merge into it.");
    }

    private static void RequirePath(string path, string place)
    {
        try
        {
            Array.ForEach(path.Split(ModelLayer.Separator), name => ObjectRules.RequireName("a layer", name));
        }
        catch (CadException failure)
        {
            throw failure.At(Names.Shorten(place));
        }
    }

    private static IEnumerable<string> PathsDownTo(string path)
    {
        var names = path.Split(ModelLayer.Separator);
        return names.Select((_, depth) => string.Join(ModelLayer.Separator, names[..(depth + 1)]));
    }

    private static string? Destination(ModelLayer layer, Dictionary<Guid, string> targets) =>
        targets.GetValueOrDefault(layer.Id)
        ?? (layer.Parent is { } parent && Destination(parent, targets) is { } above ? above + ModelLayer.Separator + layer.Name : null);

    private static List<LayerMove> Move(GuardedModel model, Dictionary<Guid, string> targets)
    {
        bool Moves(ModelLayer? layer) =>
            layer is not null && ((Destination(layer, targets) ?? layer.FullPath) != layer.FullPath || Moves(layer.Parent));

        // Parents before their sublayers, and of several for one path, first the layer that has it already.
        var moving = model.Layers.Where(Moves)
            .Select(layer => (Layer: layer, To: Destination(layer, targets)!))
            .OrderBy(move => move.To.Split(ModelLayer.Separator).Length)
            .ThenBy(move => !TableNames.Same(move.Layer.FullPath, move.To))
            .ToList();

        // Set aside under names of no meaning, they are in nobody's way.
        foreach (var (layer, _) in moving.OrderByDescending(move => move.Layer.Depth))
        {
            model.UpdateLayer(layer with { Name = layer.Id.ToString(), ParentId = Guid.Empty });
        }

        var objects = model.Objects.ToLookup(item => item.LayerIndex);
        Dictionary<int, int> merged = [];
        List<LayerMove> moves = [];
        foreach (var (layer, to) in moving)
        {
            Interruption.Check();
            var existing = model.Layers.FindPath(to);
            if (existing is null)
            {
                Rename(layer, to, model);
            }
            else
            {
                Empty(layer, existing, objects[layer.Index], model);
                merged[layer.Index] = existing.Index;
            }

            moves.Add(new(layer.FullPath, existing?.FullPath ?? to, existing is not null, objects[layer.Index].Count()));
        }

        DeleteMerged(merged, model);
        return moves.FindAll(move => move.From != move.To || move.Merged);
    }

    private static void Rename(ModelLayer layer, string path, GuardedModel model)
    {
        var names = path.Split(ModelLayer.Separator);
        var parent = names.Length > 1 ? model.EnsureLayer(string.Join(ModelLayer.Separator, names[..^1])) : null;
        model.UpdateLayer(layer with { Name = names[^1], ParentId = parent?.Id ?? Guid.Empty });
    }

    private static void Empty(ModelLayer layer, ModelLayer into, IEnumerable<ModelObject> objects, GuardedModel model)
    {
        foreach (var item in objects)
        {
            // As it was before it was set aside, so that an error names it as the caller knows it.
            ObjectRules.RequireUnlocked(layer);
            model.Edit(item.Id, attributes => attributes.LayerIndex = into.Index);
        }

        if (model.CurrentLayer.Id == layer.Id)
        {
            model.CurrentLayer = into;
        }
    }

    private static void DeleteMerged(Dictionary<int, int> merged, GuardedModel model)
    {
        foreach (var block in model.Blocks.Where(block => block.Members.Any(member => merged.ContainsKey(member.LayerIndex))).ToList())
        {
            model.MoveMembers(block, [.. block.Members.Select(member => merged.GetValueOrDefault(member.LayerIndex, member.LayerIndex))]);
        }

        foreach (var index in merged.Keys)
        {
            model.DeleteLayer(model.Layers.At(index));
        }
    }

    private sealed record MergeArguments(string[] Layers, string Into);
}
