using System.Drawing;
using CadBridge.Core;

namespace CadBridge.Modeling;

/// <summary>The model at a glance, in a reply whose size does not grow with it.</summary>
internal static class Overview
{
    private const int ContextKinds = 8;
    private const int ContextIds = 20;

    // What a layer costs in a summary: its fixed fields, and its path three times.
    private const int LayerBytes = 200;
    private const int AllLayersBytes = 32_000;

    [McpCommand("get_document_summary", Access.Read)]
    private static object Summary(NoArguments _, IModel model, CommandContext context)
    {
        var (info, layers, census) = (model.Info, model.Layers, new Census(model));
        var (counts, extent) = (census.ByLayer, census.Extent);
        var budget = AllLayersBytes;
        var listed = layers
            .OrderBy(layer => layer.Depth)
            .TakeWhile(layer => (budget -= LayerBytes + (3 * layer.FullPath.Length)) >= 0)
            .ToList();
        var listedIds = listed.Select(layer => layer.Id).ToHashSet();

        List<LayerNode> NodesUnder(ModelLayer? parent) =>
        [
            .. layers.ChildrenOf(parent).Where(layer => listedIds.Contains(layer.Id)).Select(layer => new LayerNode(
                layer.Id,
                layer.Name,
                layer.FullPath,
                layer.Color,
                layer.IsShown,
                !layer.IsEditable,
                counts.GetValueOrDefault(layer.Id),
                (object?)parent?.Id ?? RawJson.Null,
                NodesUnder(layer))),
        ];

        return new
        {
            MetaData = new
            {
                info.Name,
                DateCreated = (object?)info.Created ?? RawJson.Null,
                DateModified = (object?)info.Modified ?? RawJson.Null,
                model.Tolerance,
                AngleTolerance = model.AngleToleranceDegrees,
                info.Path,
                Units = model.Units.ToString(),
            },
            ObjectCount = census.Total,
            HiddenCount = census.Hidden > 0 ? census.Hidden : (int?)null,
            ObjectsByType = census.ByKind.ToDictionary(),
            ObjectsByLayer = listed.Where(layer => counts.ContainsKey(layer.Id))
                .ToDictionary(layer => layer.FullPath, layer => counts[layer.Id]),
            ModelBoundingBox = extent.Box,
            BoundingBoxApproximate = ObjectView.Flag(!extent.Exact),
            CurrentLayer = model.CurrentLayer.FullPath,
            LayerCount = layers.Count,
            LayerHierarchy = NodesUnder(null),
            (context.Host as IRecovery)?.Recoverable,
            Note = listed.Count < layers.Count
                ? $"Only {listed.Count} layers are shown. The command get_layers lists them all, with their counts."
                : null,
        };
    }

    [McpCommand("get_context", Access.Read)]
    private static object Context(NoArguments _, IModel model, CommandContext context, IWorkspace workspace)
    {
        var (selection, census) = (model.Selection, new Census(model));
        var extent = census.Extent;
        return new
        {
            DocumentName = model.Info.Name,
            DocumentPath = model.Info.Path,
            workspace.HasUnsavedChanges,
            Units = model.Units.ToString(),
            AbsoluteTolerance = model.Tolerance,
            AngleTolerance = model.AngleToleranceDegrees,
            CurrentLayer = model.CurrentLayer.FullPath,
            LayerCount = model.Layers.Count,
            ObjectCount = census.Total,
            ObjectsByType = census.ByKind.Take(ContextKinds).ToDictionary(),
            SelectionCount = selection.Count,
            SelectedIds = context.FirstIds(selection.Select(item => item.Id), ContextIds),
            Viewport = workspace.ActiveView,
            SceneBoundingBox = extent.Box.IsValid ? new { extent.Box.Min, extent.Box.Max } : null,
            BoundingBoxApproximate = ObjectView.Flag(!extent.Exact),
            workspace.GrasshopperDefinitionCount,
        };
    }

    private sealed record LayerNode(
        Guid Id,
        string Name,
        string FullPath,
        Color Color,
        bool Visible,
        bool Locked,
        int ObjectCount,
        object ParentId,
        List<LayerNode> Children);
}
