using System.Collections;
using System.ComponentModel;
using System.Runtime.CompilerServices;
using System.Text.Json;
using System.Text.Json.Serialization;

namespace CadBridge.Core;

/// <summary>The values that a caller gave for a script's parameters. The compiler routes each declaration through here.</summary>
[EditorBrowsable(EditorBrowsableState.Never)]
public sealed class ScriptArguments : IDisposable
{
    // A ValueTuple holds seven items, and nests the rest in its eighth.
    private const int TupleRest = 7;

    private static readonly JsonSerializerOptions Scalars = new(CommandJson.Envelope)
    {
        NumberHandling = JsonNumberHandling.AllowReadingFromString,
    };

    [ThreadStatic]
    private static IReadOnlyDictionary<string, JsonElement>? current;

    [ThreadStatic]
    private static CommandJson? hostJson;

    internal ScriptArguments(IReadOnlyDictionary<string, JsonElement>? values, CommandJson json) => (current, hostJson) = (values, json);

    public static T Bind<T>(string name, T declared) =>
        current is not null && current.TryGetValue(name, out var value) ? (T)Read(value, typeof(T), name)! : declared;

    public void Dispose() => (current, hostJson) = (null, null);

    private static object? Read(JsonElement value, Type type, string path)
    {
        try
        {
            return (value.ValueKind, ItemTypeOf(type)) switch
            {
                (JsonValueKind.Array, { } itemType) => ReadList(value, type, itemType, path),
                (JsonValueKind.Array, _) when type.IsAssignableTo(typeof(ITuple)) => ReadTuple([.. value.EnumerateArray()], type, path),
                (JsonValueKind.Object, _) when IsHostRecord(type) => hostJson!.Bind(value, type),
                (JsonValueKind.Object, _) => throw new JsonException(),
                _ => value.Deserialize(type, Scalars),
            };
        }
        catch (JsonException)
        {
            throw CadException.Invalid(
                $"The parameter {path} is declared as {type.Name} and cannot take {Names.Shorten(value.GetRawText())}.");
        }
    }

    /// <summary>An argument that commands take too, such as Rhino's Where, is read as they read it.</summary>
    private static bool IsHostRecord(Type type) => type.Namespace?.StartsWith("CadBridge.", StringComparison.Ordinal) == true;

    private static Type? ItemTypeOf(Type type) =>
        type.IsArray ? type.GetElementType()
        : type.GenericTypeArguments is [var item] && typeof(List<>).MakeGenericType(item).IsAssignableTo(type) ? item
        : null;

    private static object ReadList(JsonElement value, Type type, Type itemType, string path)
    {
        IList items = Array.CreateInstance(itemType, value.GetArrayLength());
        var index = 0;
        foreach (var item in value.EnumerateArray())
        {
            items[index] = Read(item, itemType, $"{path}[{index}]");
            index++;
        }

        return type.IsInstanceOfType(items) ? items : Activator.CreateInstance(type, items)!;
    }

    private static object ReadTuple(JsonElement[] values, Type type, string path)
    {
        var types = type.GenericTypeArguments;
        if (types.Length > TupleRest ? values.Length <= TupleRest : values.Length != types.Length)
        {
            throw CadException.Invalid($"The parameter {path} must have one value for each field of its row.");
        }

        var fields = types.Select((field, index) =>
            index == TupleRest ? ReadTuple(values[TupleRest..], field, path) : Read(values[index], field, path));
        return Activator.CreateInstance(type, [.. fields])!;
    }
}
