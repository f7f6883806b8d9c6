using System.Drawing;
using CadBridge.Core;
using Rhino.DocObjects;

namespace CadBridge.Modeling;

internal static class MaterialCommands
{
    private const string Kind = "material";

    public static int MaterialCalled(this ITables tables, string name) =>
        TableNames.Get(tables.Materials, entry => StoredText.NameOf(entry.Material), Kind, name).Index;

    public static Dictionary<int, string> MaterialNames(this ITables tables) =>
        tables.Materials.ToDictionary(entry => entry.Index, entry => StoredText.NameOf(entry.Material));

    [McpCommand("create_material", Access.Write)]
    private static object Create(CreateArguments arguments, ITables tables)
    {
        TableNames.RequireFree(tables.Materials.Select(entry => StoredText.NameOf(entry.Material)), Kind, arguments.Name);
        if (new[] { arguments.Transparency, arguments.Gloss, arguments.Reflectivity }.Any(share => share is < 0 or > 1))
        {
            throw CadException.Invalid("transparency, gloss and reflectivity run from 0 to 1.");
        }

        var material = new Material
        {
            Name = arguments.Name,
            DiffuseColor = arguments.Color,
            Transparency = arguments.Transparency,
            Shine = arguments.Gloss * Material.MaxShine,
            Reflectivity = arguments.Reflectivity,
        };
        return new { Success = true, arguments.Name, Index = tables.AddMaterial(material) };
    }

    [McpCommand("list_materials", Access.Read)]
    private static object List(NoArguments _, IModel model, ITables tables, CommandContext context)
    {
        var uses = model.Objects
            .Where(item => item.StoredAttributes.MaterialSource == ObjectMaterialSource.MaterialFromObject)
            .ToLookup(item => item.StoredAttributes.MaterialIndex);
        return context.Listed(tables.Materials.Select(entry => new
        {
            entry.Index,
            Name = StoredText.NameOf(entry.Material),
            Color = entry.Material.DiffuseColor,
            entry.Material.Transparency,
            Gloss = entry.Material.Shine / Material.MaxShine,
            entry.Material.Reflectivity,
            ObjectCount = uses[entry.Index].Count(),
        }));
    }

    [McpCommand("assign_material", Access.Write)]
    private static object Assign(AssignArguments arguments, IModel model, ITables tables)
    {
        if (arguments.ByLayer == (arguments.Material is not null))
        {
            throw CadException.Invalid("Give either material or by_layer.");
        }

        var index = arguments.Material is { } name ? tables.MaterialCalled(name) : -1;
        var targets = model.Choose(arguments.ObjectIds, arguments.Where);
        foreach (var target in targets)
        {
            model.Edit(target.Id, attributes =>
            {
                attributes.MaterialIndex = index;
                attributes.MaterialSource = index < 0 ? ObjectMaterialSource.MaterialFromLayer : ObjectMaterialSource.MaterialFromObject;
            });
        }

        return new { Success = true, Index = index, targets.Count };
    }

    private sealed record CreateArguments(string Name, Color Color, double Transparency = 0, double Gloss = 0, double Reflectivity = 0);

    private sealed record AssignArguments(Guid[]? ObjectIds = null, Where? Where = null, string? Material = null, bool ByLayer = false);
}
