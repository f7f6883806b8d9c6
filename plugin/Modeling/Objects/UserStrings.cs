using System.Text.Json;
using CadBridge.Core;
using Rhino.DocObjects;

namespace CadBridge.Modeling;

/// <summary>User text as a caller sends it: scalars become text, and null deletes.</summary>
internal static class UserStrings
{
    public static IEnumerable<(string Key, string? Value)> Read(Dictionary<string, JsonElement>? entries) =>
        (entries ?? []).Select(entry => (entry.Key, Text(entry.Key, entry.Value)));

    public static string? Text(string key, JsonElement value) => value.ValueKind switch
    {
        JsonValueKind.String or JsonValueKind.Null => value.GetString(),
        JsonValueKind.Object or JsonValueKind.Array =>
            throw CadException.Invalid($"The value of \"{Names.Shorten(key)}\" must be text, a number or a boolean."),
        _ => value.GetRawText(),
    };

    public static void SetUserStrings(this ObjectAttributes attributes, Dictionary<string, JsonElement>? entries)
    {
        foreach (var (key, value) in Read(entries))
        {
            ObjectRules.RequireUserText(key, value);
            attributes.SetUserString(key, value);
        }
    }
}
