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
    private static object Summary(NoArguments _, IModel model)
    {
        var (info, layers, objects) = (model.Info, model.Layers, model.Objects);
        var counts = LayerCommands.CountObjects(model);
        var extent = ExtentOf(objects);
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
            ObjectCount = objects.Count,
            HiddenCount = objects.Count(item => item.Hidden) is > 0 and var hidden ? hidden : (int?)null,
            ObjectsByType = CountKinds(objects).ToDictionary(),
            ObjectsByLayer = listed.Where(layer => counts.ContainsKey(layer.Id))
                .ToDictionary(layer => layer.FullPath, layer => counts[layer.Id]),
            ModelBoundingBox = extent.Box,
            BoundingBoxApproximate = ObjectView.Flag(!extent.Exact),
            CurrentLayer = model.CurrentLayer.FullPath,
            LayerCount = layers.Count,
            LayerHierarchy = NodesUnder(null),
            Note = listed.Count < layers.Count
                ? $"Only {listed.Count} layers are shown. The command get_layers lists them all, with their counts."
                : null,
        };
    }

    [McpCommand("get_context", Access.Read)]
    private static object Context(NoArguments _, IModel model, IWorkspace workspace)
    {
        var (selection, objects) = (model.Selection, model.Objects);
        var extent = ExtentOf(objects);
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
            ObjectCount = objects.Count,
            ObjectsByType = CountKinds(objects).Take(ContextKinds).ToDictionary(),
            SelectionCount = selection.Count,
            SelectedIds = selection.Take(ContextIds).Select(item => item.Id),
            Viewport = workspace.ActiveView,
            SceneBoundingBox = extent.Box.IsValid ? new { extent.Box.Min, extent.Box.Max } : null,
            BoundingBoxApproximate = ObjectView.Flag(!extent.Exact),
            workspace.GrasshopperDefinitionCount,
        };
    }

    // A layout has coordinates and units of its own, and a light is no part of the building.
    private static Extent ExtentOf(IEnumerable<ModelObject> objects) => objects
        .Where(item => !item.IsOnLayout && item.Kind != "LIGHT")
        .Aggregate(Extent.Empty, (all, item) => all.Union(item.Extent));

    private static IEnumerable<KeyValuePair<string, int>> CountKinds(IEnumerable<ModelObject> objects) =>
        objects.GroupBy(item => item.Kind, (kind, items) => KeyValuePair.Create(kind, items.Count())).OrderByDescending(pair => pair.Value);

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
