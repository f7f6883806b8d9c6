using System.Text.Json;
using CadBridge.Core;
using Rhino;

namespace CadBridge.Modeling;

internal static class DocumentSettings
{
    [McpCommand("set_units", Access.Write)]
    private static object SetUnits(UnitsArguments arguments, IModel model, ITables tables)
    {
        if (arguments is { Units: null, Tolerance: null, AngleTolerance: null })
        {
            throw CadException.Invalid("Give units, tolerance or angle_tolerance.");
        }

        var scaled = arguments.Units is { } name ? ChangeUnits(model, tables, TableUnits.Parse(name), arguments.ScaleObjects) : 0;
        model.Tolerance = arguments.Tolerance ?? model.Tolerance;
        model.AngleToleranceDegrees = arguments.AngleTolerance ?? model.AngleToleranceDegrees;
        return new { Units = model.Units.ToString(), model.Tolerance, AngleTolerance = model.AngleToleranceDegrees, ScaledCount = scaled };
    }

    [McpCommand("get_document_user_text", Access.Read)]
    private static object GetUserText(NoArguments _, IModel model, CommandContext context)
    {
        var page = context.PageOf(model.UserText.Select(entry => new { entry.Key, entry.Value }));
        return new { Entries = page.Items, Count = page.Total, page.Cursor };
    }

    [McpCommand("set_document_user_text", Access.Write)]
    private static object SetUserText(UserTextArguments arguments, IModel model)
    {
        foreach (var (key, value) in UserStrings.Read(arguments.UserStrings))
        {
            model.SetUserText(key, value);
        }

        return new { Success = true, model.UserText.Count };
    }

    /// <summary>Returns how many objects were scaled.</summary>
    private static int ChangeUnits(IModel model, ITables tables, UnitSystem units, bool? scaleObjects)
    {
        var before = model.Units;
        model.Units = units;
        if (before == units || (model is { ObjectCount: 0, Blocks: [] } && scaleObjects is null) || scaleObjects == false)
        {
            return 0;
        }

        if (scaleObjects is null)
        {
            throw CadException.Invalid(
                $"The model is in {before} and has objects or blocks. "
                + "Set scale_objects to true to keep their real size, or to false to keep their numbers.");
        }

        if (before is UnitSystem.None or UnitSystem.CustomUnits or UnitSystem.Unset || units == UnitSystem.None)
        {
            throw CadException.Invalid($"There is no scale from {before} to {units}. Set scale_objects to false.");
        }

        var factor = RhinoMath.UnitScale(before, units);
        tables.Rescale(factor);
        model.Tolerance *= factor;
        return model.Objects.Count(item => !item.IsOnLayout);
    }

    private sealed record UnitsArguments(
        string? Units = null, bool? ScaleObjects = null, double? Tolerance = null, double? AngleTolerance = null);

    private sealed record UserTextArguments(Dictionary<string, JsonElement> UserStrings);
}
