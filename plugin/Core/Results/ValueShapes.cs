using System.Collections;
using System.Globalization;
using System.Numerics;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Text;
using System.Text.Json;
using System.Text.Json.Nodes;

namespace CadBridge.Core;

/// <param name="Count">Null when it is known only by reading to the end.</param>
internal sealed record GroupShape(GroupKind Kind, IEnumerable<(object? Key, object? Value)> Entries, int? Count = null);

/// <summary>A record whose members are chosen at run time.</summary>
internal sealed class RecordValue : List<KeyValuePair<string, object?>>;

/// <summary>Which .NET values count as plain data, and what form each takes in JSON.</summary>
internal static class ValueShapes
{
    // Weak, since a script's types must not outlive the script.
    private static readonly ConditionalWeakTable<Type, (string Name, MemberInfo Member)[]> Members = [];

    public static bool IsNonFinite(object value) =>
        value is double.NaN or double.PositiveInfinity or double.NegativeInfinity or float.NaN or float.PositiveInfinity or float.NegativeInfinity;

    /// <summary>Numbers keep every digit.</summary>
    public static string? AsLiteral(object value) => value switch
    {
        bool flag => flag ? "true" : "false",
        double or float or decimal or int or long or short or sbyte or uint or ulong or ushort or byte or nint or BigInteger or Int128 or UInt128 =>
            ((IFormattable)value).ToString(null, CultureInfo.InvariantCulture),
        JsonElement { ValueKind: not (JsonValueKind.Array or JsonValueKind.Object or JsonValueKind.String or JsonValueKind.Undefined) } json =>
            json.GetRawText(),
        _ => null,
    };

    public static string? AsText(object value) => value switch
    {
        string or char or Guid or Enum or StringBuilder or Uri or Version or TimeSpan or CsvPage => value.ToString(),
        DateTime or DateTimeOffset or DateOnly or TimeOnly => JsonSerializer.SerializeToElement(value, CommandJson.Envelope).GetString(),
        JsonElement { ValueKind: JsonValueKind.String } json => json.GetString(),
        _ => null,
    };

    /// <summary>The library types that stand for another value.</summary>
    public static object? Unwrap(object value) => value switch
    {
        JsonNode node => JsonSerializer.SerializeToElement(node, CommandJson.Envelope),
        JsonDocument document => document.RootElement,
        _ => null,
    };

    public static GroupShape? AsGroup(object value) => value switch
    {
        JsonElement { ValueKind: JsonValueKind.Array } json => List(json.EnumerateArray(), json.GetArrayLength()),
        JsonElement { ValueKind: JsonValueKind.Object } json =>
            new(GroupKind.Record, json.EnumerateObject().Select(member => ((object?)member.Name, (object?)member.Value))),
        RecordValue record => new(GroupKind.Record, record.Select(member => ((object?)member.Key, member.Value))),
        ITuple tuple => List(Enumerable.Range(0, tuple.Length).Select(index => tuple[index]), tuple.Length),
        Array { Rank: > 1 } grid => List(Slices(grid, []), grid.GetLength(0)),
        IDictionary dictionary => new(GroupKind.Dictionary, Pairs(dictionary), dictionary.Count),
        IDictionary<string, object?> dictionary =>
            new(GroupKind.Dictionary, dictionary.Select(pair => ((object?)pair.Key, pair.Value)), dictionary.Count),
        IEnumerable items => List(items, (items as ICollection)?.Count),
        _ when IsRecord(value.GetType()) => new(GroupKind.Record, MembersOf(value)),
        _ => null,
    };

    /// <summary>The public properties and fields, in camelCase unless that would make two names one.</summary>
    private static IEnumerable<(object? Key, object? Value)> MembersOf(object value) =>
        Members.GetValue(value.GetType(), FindMembers).Select(member => ((object?)member.Name, member.Member is PropertyInfo property
            ? property.GetValue(value, BindingFlags.DoNotWrapExceptions, null, null, null)
            : ((FieldInfo)member.Member).GetValue(value)));

    private static GroupShape List(IEnumerable items, int? count) =>
        new(GroupKind.List, items.Cast<object?>().Select(item => ((object?)null, item)), count);

    private static IEnumerable<(object? Key, object? Value)> Pairs(IDictionary dictionary)
    {
        foreach (DictionaryEntry entry in dictionary)
        {
            yield return (entry.Key, entry.Value);
        }
    }

    private static IEnumerable<object?> Slices(Array grid, int[] at) => Enumerable
        .Range(grid.GetLowerBound(at.Length), grid.GetLength(at.Length))
        .Select(index => at.Length + 1 == grid.Rank ? grid.GetValue((int[])[.. at, index]) : Slices(grid, [.. at, index]));

    // Reading every property of a host's object can be slow or fatal, so only the script's own types are opened up.
    private static bool IsRecord(Type type) =>
        (type.Assembly.IsCollectible && !type.IsSubclassOf(typeof(Delegate)))
        || (type.IsDefined(typeof(CompilerGeneratedAttribute)) && type.Name.Contains("AnonymousType", StringComparison.Ordinal))
        || (type.IsGenericType && type.GetGenericTypeDefinition() == typeof(KeyValuePair<,>));

    private static (string Name, MemberInfo Member)[] FindMembers(Type type)
    {
        const BindingFlags Public = BindingFlags.Public | BindingFlags.Instance;
        var readable = type.GetProperties(Public)
            .Where(property => property.GetGetMethod() is { } getter && getter.GetParameters().Length == 0);
        var members = readable.Concat<MemberInfo>(type.GetFields(Public)).DistinctBy(member => member.Name).ToList();
        var spellings = members.ToLookup(member => JsonNamingPolicy.CamelCase.ConvertName(member.Name));
        return [.. spellings.SelectMany(same => same.Select(member => (same.Count() == 1 ? same.Key : member.Name, member)))];
    }
}
