using System.Collections.Concurrent;
using System.Reflection;
using System.Text.Json;

namespace CadBridge.Canvas;

/// <summary>Joins the properties of several objects into one result, since replies share groups of fields.</summary>
internal sealed class Fields : Dictionary<string, object>
{
    private static readonly ConcurrentDictionary<Type, (string Name, PropertyInfo Property)[]> Layouts = [];

    /// <summary>A later part wins, and nulls are left out.</summary>
    public static Fields Of(params object?[] parts)
    {
        Fields fields = [];
        foreach (var (name, value) in parts.OfType<object>().SelectMany(Entries))
        {
            fields[name] = value;
        }

        return fields;
    }

    private static IEnumerable<KeyValuePair<string, object>> Entries(object part) => part as Fields ?? Layouts
        .GetOrAdd(
            part.GetType(),
            type => [.. type.GetProperties().Select(property => (JsonNamingPolicy.SnakeCaseLower.ConvertName(property.Name), property))])
        .Select(field => KeyValuePair.Create(field.Name, field.Property.GetValue(part)!))
        .Where(entry => entry.Value is not null);
}
