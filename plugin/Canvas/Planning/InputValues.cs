using System.Drawing;
using System.Text.Json;

namespace CadBridge.Canvas;

/// <summary>Reads a caller's JSON as the values that an input stores.</summary>
internal static class InputValues
{
    public static IReadOnlyList<object> Read(Port input, JsonElement json)
    {
        Func<JsonElement, object> read = input.Holds switch
        {
            ValueKind.Number => item => Number(item),
            ValueKind.WholeNumber => item => Integer(item),
            ValueKind.Boolean => item => Boolean(item),
            ValueKind.Text => Text,
            ValueKind.Colour => item => Colour(item),
            ValueKind.Domain =>
                item => Numbers(item) is [var start, var end] ? new DomainValue(start, end) : throw Expected("a domain [start, end]", item),
            ValueKind.Point or ValueKind.Geometry => item => new PointValue(Triple(item)),
            ValueKind.Vector => item => new VectorValue(Triple(item)),
            ValueKind.Plane => Plane,
            ValueKind.Generic => Anything,
            _ => throw CadException.Invalid(
                $"The input \"{input.Name}\" takes {input.Type}, which cannot be typed in. "
                + "Wire a component to it, or link Rhino objects with gh_reference_objects."),
        };
        var value = input.Holds is ValueKind.Text ? json : Unquoted(json);
        var isTuple = IsWrittenAsNumbers(input.Holds) && Numbers(value) is { Length: > 0 };
        return value.ValueKind == JsonValueKind.Array && !isTuple ? [.. value.EnumerateArray().Select(read)] : [read(value)];
    }

    public static double Number(JsonElement json) =>
        Unquoted(json) is { ValueKind: JsonValueKind.Number } value && value.TryGetDouble(out var number) && double.IsFinite(number)
            ? number
            : throw Expected("a number", json);

    public static bool Boolean(JsonElement json) =>
        json.ValueKind is JsonValueKind.True or JsonValueKind.False or JsonValueKind.String && bool.TryParse(json.ToString(), out var flag)
            ? flag
            : throw Expected("true or false", json);

    public static string Text(JsonElement json) =>
        json.ValueKind is JsonValueKind.Array or JsonValueKind.Object or JsonValueKind.Null
            ? throw Expected("text", json)
            : json.ToString();

    public static Color Colour(JsonElement json) =>
        Numbers(json) is { Length: 3 } rgb && rgb.All(part => part is >= 0 and <= 255 && double.IsInteger(part))
            ? Color.FromArgb((int)rgb[0], (int)rgb[1], (int)rgb[2])
            : throw Expected("a colour [r, g, b] from 0 to 255", json);

    private static bool IsWrittenAsNumbers(ValueKind kind) =>
        kind is ValueKind.Colour or ValueKind.Domain or ValueKind.Point or ValueKind.Geometry or ValueKind.Vector or ValueKind.Plane;

    private static int Integer(JsonElement json) =>
        Number(json) is var number and >= int.MinValue and <= int.MaxValue && double.IsInteger(number)
            ? (int)number
            : throw Expected("a whole number", json);

    private static object Anything(JsonElement json) => json.ValueKind switch
    {
        JsonValueKind.Number => Number(json),
        JsonValueKind.True or JsonValueKind.False => json.GetBoolean(),
        JsonValueKind.Object when json.TryGetProperty("origin", out _) => Plane(json),
        JsonValueKind.Array or JsonValueKind.Object => new PointValue(Triple(json)),
        _ => Text(json),
    };

    private static Xyz Triple(JsonElement json) => (Numbers(json), Fields(json, "x", "y", "z")) switch
    {
        ([var x, var y, var z], _) => new(x, y, z),
        ([var x, var y], _) => new(x, y, 0),
        (_, [{ } x, { } y, var z]) => new(Number(x), Number(y), z is { } height ? Number(height) : 0),
        _ => throw Expected("[x, y, z]", json),
    };

    private static PlaneValue Plane(JsonElement json)
    {
        const string Form = "a plane {origin, x_axis, y_axis} or {origin, normal}";
        if (json.ValueKind == JsonValueKind.Array)
        {
            return new(Triple(json), new(1, 0, 0), new(0, 1, 0));
        }

        var fields = Fields(json, "origin", "x_axis", "y_axis", "normal", "z_axis");
        var parts = fields?.Select(part => part is { } given ? Triple(given) : (Xyz?)null).ToArray();
        if (parts is not [{ } origin, var x, var y, var normal, var z])
        {
            throw Expected(Form, json);
        }

        var up = new Xyz(0, 0, 1);
        var facing = (x is { } first && y is { } second ? first.Cross(second) : normal ?? z ?? up).Unit;

        // With only a normal, the x axis is level.
        var along = x ?? y?.Cross(facing) ?? (up.Cross(facing) is { Length: > 1e-9 } level ? level : new(1, 0, 0));
        var across = facing.Cross(along).Unit;
        var agrees = new[] { normal, z }.All(given => given is not { } axis || axis.Unit.Dot(facing) > 1 - 1e-6);
        return agrees && double.IsFinite(across.Length)
            ? new(origin, across.Cross(facing), across)
            : throw Expected($"{Form} whose axes are not zero, parallel or at odds", json);
    }

    private static double[]? Numbers(JsonElement json) =>
        json.ValueKind == JsonValueKind.Array && json.EnumerateArray().All(item => item.ValueKind == JsonValueKind.Number)
            ? [.. json.EnumerateArray().Select(Number)]
            : null;

    /// <summary>The named fields of an object that has no others.</summary>
    private static JsonElement?[]? Fields(JsonElement json, params string[] names) =>
        json.ValueKind == JsonValueKind.Object && json.EnumerateObject().All(field => names.Contains(field.Name))
            ? [.. names.Select(name => json.TryGetProperty(name, out var field) ? field : (JsonElement?)null)]
            : null;

    // A value is published as a string, the one type that can carry them all, so most clients send its JSON as text.
    private static JsonElement Unquoted(JsonElement json)
    {
        try
        {
            return json.ValueKind == JsonValueKind.String
                && JsonSerializer.Deserialize<JsonElement>(json.ToString()) is { ValueKind: not JsonValueKind.Null } parsed
                ? parsed
                : json;
        }
        catch (JsonException)
        {
            return json;
        }
    }

    private static CadException Expected(string what, JsonElement json) =>
        CadException.Invalid($"Expected {what}, but the value is {Names.Shorten(json.GetRawText())}.");
}
