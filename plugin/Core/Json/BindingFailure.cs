using System.Text.Json;
using System.Text.RegularExpressions;

namespace CadBridge.Core;

/// <summary>Rewords the serializer's complaints, which name .NET types that mean nothing to a caller.</summary>
public static partial class BindingFailure
{
    public static string Explain(JsonException error)
    {
        var place = Names.Shorten((error.Path ?? "").TrimStart('$').TrimStart('.'));
        var reason = error.Message.Split(" Path: ")[0];
        if (reason.StartsWith("The JSON property ", StringComparison.Ordinal))
        {
            return $"Unknown argument \"{place}\".";
        }

        if (MissingNames().Match(reason) is { Success: true } missing)
        {
            var names = missing.Groups["name"].Captures.Select(name => place.Length == 0 ? name.Value : $"{place}.{name.Value}");
            return $"Missing {Names.Quote(names)}.";
        }

        var isMistyped = reason.StartsWith("The JSON value could not be converted", StringComparison.Ordinal);
        var subject = place.Length == 0 ? "the value" : $"\"{place}\"";
        return $"Cannot read {subject}: {(isMistyped ? "It has the wrong type, or is not an allowed value." : Names.Shorten(reason, 300))}";
    }

    // .NET 8 and .NET 10 word and quote this list differently.
    [GeneratedRegex(@"^JSON deserialization for type .* missing required properties[^:]*:(?:\W+(?<name>\w+))+")]
    private static partial Regex MissingNames();
}
