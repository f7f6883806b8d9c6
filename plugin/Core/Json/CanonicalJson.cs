using System.Text.Json;

namespace CadBridge.Core;

public static class CanonicalJson
{
    /// <summary>One text for values that differ only in the order of their keys, as a client's retry may.</summary>
    public static string Of(JsonElement value) => value.ValueKind switch
    {
        JsonValueKind.Object => $"{{{string.Join(',', SortedMembers(value))}}}",
        JsonValueKind.Array => $"[{string.Join(',', value.EnumerateArray().Select(Of))}]",
        _ => value.GetRawText(),
    };

    private static IEnumerable<string> SortedMembers(JsonElement value) => value.EnumerateObject()
        .OrderBy(member => member.Name, StringComparer.Ordinal)
        .Select(member => $"{JsonSerializer.Serialize(member.Name, CommandJson.Envelope)}:{Of(member.Value)}");
}
