using System.Collections.Specialized;
using Rhino.DocObjects;

namespace CadBridge.Modeling;

/// <summary>Reads names and user text. A host whose library cuts text short supplies readers of its own.</summary>
internal static partial class StoredText
{
    public static string NameOf(ObjectAttributes attributes)
    {
        string? name = null;
        ReadName(attributes, ref name);
        return name ?? attributes.Name ?? "";
    }

    public static string NameOf(ModelComponent component)
    {
        string? name = null;
        ReadName(component, ref name);
        return name ?? component.Name ?? "";
    }

    /// <summary>As in Rhino, keys match in any letter case.</summary>
    public static Dictionary<string, string> UserTextOf(ObjectAttributes attributes)
    {
        IEnumerable<(string Key, string Value)>? entries = null;
        ReadUserText(attributes, ref entries);
        return ToDictionary(entries ?? Entries(attributes.GetUserStrings()));
    }

    private static IEnumerable<(string, string)> Entries(NameValueCollection strings) =>
        strings.AllKeys.OfType<string>().Select(key => (key, strings[key] ?? ""));

    private static Dictionary<string, string> ToDictionary(IEnumerable<(string Key, string Value)> entries) =>
        entries.DistinctBy(entry => entry.Key, StringComparer.OrdinalIgnoreCase).ToDictionary(StringComparer.OrdinalIgnoreCase);

    static partial void ReadName(ObjectAttributes attributes, ref string? name);

    static partial void ReadName(ModelComponent component, ref string? name);

    static partial void ReadUserText(ObjectAttributes attributes, ref IEnumerable<(string Key, string Value)>? entries);
}
