using System.Drawing;
using System.Text.Json;
using System.Text.Json.Serialization;
using CadBridge.Core;

namespace CadBridge.Modeling;

internal static class Selecting
{
    private enum Combination
    {
        And,
        Or,
    }

    [McpCommand("select_objects", Access.Write)]
    private static object Select(Arguments arguments, IModel model)
    {
        var tests = Tests(arguments.Filters ?? new(), model).ToList();
        var matched = (arguments.Where is { } where ? model.Matching(where) : model.Objects)
            .Where(item =>
                tests.Count == 0
                    || (arguments.FiltersType == Combination.And ? tests.TrueForAll(test => test(item)) : tests.Exists(test => test(item))))
            .ToList();
        model.Select(matched.Select(item => item.Id));
        var count = model.Selection.Count;
        return new
        {
            Count = count,
            Matched = matched.Count,
            Message = $"Selected {count} object(s)."
                + (count < matched.Count ? " The other matches are hidden or locked, or their layer is." : ""),
        };
    }

    private static IEnumerable<Func<ModelObject, bool>> Tests(Filters filters, IModel model)
    {
        if (filters.Ids is { } ids)
        {
            yield return OneOf(ids.Select(id => model.Get(id).Id), item => item.Id);
        }

        if (filters.Name is { } names)
        {
            yield return OneOf(Texts("name", names), item => item.Name);
        }

        if (filters.Layer is { } layers)
        {
            yield return OneOf(Texts("layer", layers).Select(layer => model.Layers.Get(layer).Id), item => item.Layer.Id);
        }

        if (filters.Type is { } kinds)
        {
            var accepted = Texts("type", kinds).Select(Kinds.Parse).Distinct().ToList();
            yield return item => accepted.Exists(kind => Kinds.Matches(item, kind));
        }

        if (filters.Color is { } color)
        {
            yield return item => item.Color is var drawn && (drawn.R, drawn.G, drawn.B) == (color.R, color.G, color.B);
        }

        if (filters.Hidden is { } hidden)
        {
            yield return item => item.IsShown != hidden;
        }

        if (filters.Locked is { } locked)
        {
            yield return item => item.IsEditable != locked;
        }

        foreach (var (key, values) in filters.UserText ?? [])
        {
            yield return OneOf(Texts(key, values), item => item.UserText.GetValueOrDefault(key, ""));
        }
    }

    private static Func<ModelObject, bool> OneOf<T>(IEnumerable<T> accepted, Func<ModelObject, T> valueOf)
    {
        var set = accepted.ToHashSet();
        return item => set.Contains(valueOf(item));
    }

    private static IEnumerable<string> Texts(string key, JsonElement values) =>
        (values.ValueKind == JsonValueKind.Array ? [.. values.EnumerateArray()] : new[] { values })
            .Select(value => UserStrings.Text(key, value) ?? "");

    private sealed record Arguments(Filters? Filters = null, Combination FiltersType = Combination.And, Where? Where = null);

    private sealed record Filters(
        Guid[]? Ids = null,
        JsonElement? Name = null,
        JsonElement? Layer = null,
        JsonElement? Type = null,
        Color? Color = null,
        bool? Hidden = null,
        bool? Locked = null)
    {
        [JsonExtensionData]
        public Dictionary<string, JsonElement>? UserText { get; init; }
    }
}
