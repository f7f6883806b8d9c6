using System.Text.Json;
using CadBridge.Core;

namespace CadBridge.Modeling;

/// <summary>The "params" of one new object. It remembers what was asked of it, so that no key is ignored.</summary>
internal sealed class ShapeParameters(string type, Dictionary<string, JsonElement> given, CommandJson json)
{
    private readonly List<string> known = [];
    private readonly List<string> missing = [];

    public string Type => type;

    public T Required<T>(string key)
    {
        if (!Has(key))
        {
            missing.Add(key);
        }

        return Optional<T>(key, default!);
    }

    public T Optional<T>(string key, T fallback)
    {
        known.Add(key);
        try
        {
            return Has(key) ? (T)json.Bind(given[key], typeof(T)) : fallback;
        }
        catch (CadException failure)
        {
            throw failure.At($"params.{key}");
        }
    }

    public double Number(string key) => Optional(key, 0.0);

    public double Size(string key) => Required<double>(key) is var value && Has(key) ? Magnitudes.Size(value, $"params.{key}") : value;

    /// <summary>Called once every key has been asked for, and before any is used.</summary>
    public void RequireComplete()
    {
        var unknown = given.Keys.Where(key => Has(key) && !known.Contains(key)).ToList();
        if (unknown.Count > 0 || missing.Count > 0)
        {
            var fault = unknown.Count > 0 ? $"has no {Names.Quote(unknown.Take(5))}" : $"needs {Names.Quote(missing)}";
            var advice = unknown.Exists(key => key is "center" or "x" or "y" or "z") ? " To place it, give translation beside params." : "";
            throw CadException.Invalid($"A {type} {fault} in params. It takes {string.Join(", ", known)}.{advice}");
        }
    }

    private bool Has(string key) => given.TryGetValue(key, out var value) && value.ValueKind != JsonValueKind.Null;
}
