using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Narrows a model's objects by one condition of a <see cref="Where"/> after another, so that a miss can name its cause.</summary>
internal sealed class Narrowing
{
    private const int MaxPatterns = 1000;
    private readonly GuardedModel model;
    private readonly List<string> passed = [];
    private List<ModelObject> left;

    private Narrowing(GuardedModel model)
    {
        this.model = model;
        left = [.. model.Objects.Where(item => !item.IsOnLayout)];
    }

    /// <summary>Never empty. Hidden and locked objects match too, and those on layouts only if they are selected.</summary>
    public static List<ModelObject> Find(GuardedModel model, Where where)
    {
        if (where.IsBlank)
        {
            throw CadException.Invalid(
                "It is blank. Give a layer, name, type, block, group, user_text, selected or bbox; name \"*\" means every object.");
        }

        var narrowing = new Narrowing(model);
        narrowing.Apply(where);
        return narrowing.left;
    }

    private static IEnumerable<string> Choices(Patterns? patterns) => patterns switch
    {
        null or { IsBlank: true } => [],
        { Choices.Count: > MaxPatterns } => throw CadException.Invalid($"A list holds at most {MaxPatterns} names. Use *, or give ids."),
        _ => patterns.Choices.Distinct(),
    };

    private void Apply(Where where)
    {
        if (where.Selected)
        {
            left = model.Selection is { Count: > 0 } selection
                ? [.. selection]
                : throw new CadException(Codes.NotFound, "Nothing is selected. Select objects first, or leave selected out.");
            passed.Add("selected");
        }

        ByLayer([.. Choices(where.Layer).SelectMany(model.Layers.Require)]);
        ByBlock([.. Choices(where.Block).SelectMany(pattern => Patterns.Require(model.Blocks, block => block.Name, "block", pattern))]);
        ByGroup([.. Choices(where.Group).SelectMany(pattern => Patterns.Require(model.Groups, group => group.Name, "group", pattern))]);
        ByKind([.. Choices(where.Type).Select(Kinds.Parse)]);
        ByText("name", where.Name, item => item.Name);
        foreach (var (key, values) in where.UserText ?? new Dictionary<string, Patterns>())
        {
            ByUserText(key, values);
        }

        if (where.Bbox is { } box)
        {
            Keep("bbox", item => item.BoundingBox.IsValid && Bounds.Gap(box, item.BoundingBox) == 0, "touches that bbox", Extent);
        }
    }

    private void ByLayer(HashSet<ModelLayer> roots)
    {
        bool IsBelowRoot(ModelLayer? layer) => layer is not null && (roots.Contains(layer) || IsBelowRoot(layer.Parent));
        if (roots.Count > 0)
        {
            var indexes = model.Layers.Where(IsBelowRoot).Select(layer => layer.Index).ToHashSet();
            Keep(
                "layer",
                item => indexes.Contains(item.Layer.Index),
                "is on that layer",
                () => Nearest(roots.First().FullPath, item => item.Layer.FullPath));
        }
    }

    private void ByBlock(List<ModelBlock> blocks)
    {
        if (blocks.Count > 0)
        {
            var ids = blocks.Select(block => block.Id).ToHashSet();
            Keep(
                "block",
                item => item.BlockId() is { } id && ids.Contains(id),
                "is an instance of that block",
                () => Nearest(blocks[0].Name, item => model.FindBlock(item.BlockId() ?? Guid.Empty)?.Name));
        }
    }

    private void ByGroup(List<(int Index, string Name)> groups)
    {
        if (groups.Count > 0)
        {
            var indexes = groups.Select(group => group.Index).ToHashSet();
            Keep("group", item => item.GroupIndexes.Any(indexes.Contains), "is in that group", () => " list_groups gives those in use.");
        }
    }

    private void ByKind(HashSet<string> kinds)
    {
        if (kinds.Count > 0)
        {
            Keep(
                "type",
                item => kinds.Any(kind => Kinds.Matches(item, kind)),
                $"has the type {string.Join(" or ", kinds)}",
                () => $" The types there are {string.Join(", ", left.Select(item => item.Kind).Distinct())}.");
        }
    }

    private void ByUserText(string key, Patterns? values)
    {
        var what = $"user text \"{Names.Shorten(key)}\"";
        if (values?.IsBlank != false)
        {
            throw CadException.Invalid($"The {what} has no value. Give one, or \"*\" for any.");
        }

        var found = left.ToDictionary(item => item, item => item.UserText.GetValueOrDefault(key));
        if (found.Values.All(value => value is null))
        {
            throw Miss($"has the {what}", Closest(key, left.SelectMany(item => item.UserText.Keys)));
        }

        ByText(what, values, item => found[item]);
    }

    // Each of several names must match, since one that is misspelt would otherwise drop its objects unnoticed.
    private void ByText(string what, Patterns? patterns, Func<ModelObject, string?> textOf)
    {
        if (patterns?.IsBlank != false)
        {
            return;
        }

        List<string?> texts = [.. left.Select(textOf).Distinct()];
        var accepted = Choices(patterns)
            .SelectMany(pattern => Patterns.Among(texts, text => text, pattern) is { Count: > 0 } found
                ? found
                : throw Miss($"has \"{Names.Shorten(pattern)}\" as its {what}", Nearest(pattern, textOf)))
            .ToHashSet();
        left = left.FindAll(item => accepted.Contains(textOf(item)));
        passed.Add(what);
    }

    private void Keep(string condition, Predicate<ModelObject> test, string lack, Func<string> advice)
    {
        left = left.FindAll(test) is { Count: > 0 } kept ? kept : throw Miss(lack, left.Count == 0 ? " The model is empty." : advice());
        passed.Add(condition);
    }

    private CadException Miss(string lack, string advice) => new(
        Codes.NotFound,
        passed.Count == 0
            ? $"No object {lack}.{advice}"
            : $"Of the {left.Count} object(s) that match {string.Join(" and ", passed)}, none {lack}.{advice}");

    private string Nearest(string pattern, Func<ModelObject, string?> textOf) => Closest(pattern, left.Select(textOf).OfType<string>());

    private static string Closest(string pattern, IEnumerable<string> known) =>
        $" {Names.Advice(pattern.Trim('*'), known.Where(name => name.Length > 0), " in use")}";

    private string Extent()
    {
        static string Corner(Point3d at) => FormattableString.Invariant($"[{at.X:G9}, {at.Y:G9}, {at.Z:G9}]");
        return Inputs.BoxOf(left) is { IsValid: true } box ? $" The objects lie from {Corner(box.Min)} to {Corner(box.Max)}." : "";
    }
}
