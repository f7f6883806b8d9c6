using System.Text.Json;
using CadBridge.Core;
using Rhino;
using Rhino.Geometry;

namespace CadBridge.Modeling;

internal static class DocumentSettings
{
    [McpCommand("set_units", Access.Write)]
    private static object SetUnits(UnitsArguments arguments, IModel model, CommandContext context)
    {
        if (arguments is { Units: null, Tolerance: null, AngleTolerance: null })
        {
            throw CadException.Invalid("Give units, tolerance or angle_tolerance.");
        }

        var scaled = arguments.Units is { } name ? ChangeUnits(model, ParseUnits(name), arguments.ScaleObjects, context.Cancellation) : 0;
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

    private static UnitSystem ParseUnits(string name) => name.ToLowerInvariant()
        .Replace("metres", "meters", StringComparison.Ordinal) switch
    {
        "mm" => UnitSystem.Millimeters,
        "cm" => UnitSystem.Centimeters,
        "m" => UnitSystem.Meters,
        "km" => UnitSystem.Kilometers,
        "in" => UnitSystem.Inches,
        "ft" => UnitSystem.Feet,
        var word when Enum.GetNames<UnitSystem>().Contains(word, StringComparer.OrdinalIgnoreCase) =>
            Enum.Parse<UnitSystem>(word, ignoreCase: true),
        _ => throw CadException.NotFound("unit", name, Enum.GetNames<UnitSystem>()),
    };

    /// <summary>Returns how many objects were scaled.</summary>
    private static int ChangeUnits(IModel model, UnitSystem units, bool? scaleObjects, CancellationToken cancellation)
    {
        var before = model.Units;
        model.Units = units;
        if (before == units || (model.ObjectCount == 0 && scaleObjects is null) || scaleObjects == false)
        {
            return 0;
        }

        if (scaleObjects is null)
        {
            throw CadException.Invalid(
                $"The model is in {before} and has objects. "
                + "Set scale_objects to true to keep their real size, or to false to keep their numbers.");
        }

        if (before is UnitSystem.None or UnitSystem.CustomUnits or UnitSystem.Unset || units == UnitSystem.None)
        {
            throw CadException.Invalid($"There is no scale from {before} to {units}. Set scale_objects to false.");
        }

        var factor = RhinoMath.UnitScale(before, units);
        var targets = model.Objects.Where(item => !item.IsOnLayout).ToList();
        foreach (var item in targets)
        {
            cancellation.ThrowIfCancellationRequested();
            model.Transform(item.Id, Transform.Scale(Point3d.Origin, factor));
        }

        model.Tolerance *= factor;
        return targets.Count;
    }

    private sealed record UnitsArguments(
        string? Units = null, bool? ScaleObjects = null, double? Tolerance = null, double? AngleTolerance = null);

    private sealed record UserTextArguments(Dictionary<string, JsonElement> UserStrings);
}
