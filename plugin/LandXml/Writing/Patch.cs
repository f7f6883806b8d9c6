using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Writing;

/// <summary>
/// Changes a file's element by the difference between the markup of its item as it was and as it is.
/// So what that markup does not speak of, and what it says the same of, stays as the file has it.
/// </summary>
internal sealed class Patch(Notes notes)
{
    public void Apply(Element element, Element before, Element after)
    {
        var figures = Schema.Figures(element);
        foreach (var (name, _) in before.Attributes.Concat(after.Attributes))
        {
            if (before[name] != after[name] && (element[name] is not null || !figures.Contains(name)))
            {
                element[name] = after[name];
            }
        }

        if (before.Text != after.Text)
        {
            element.Retext(after.Text);
        }

        if (!HaveSameShape(before, after))
        {
            DropFigures(element, after);
        }

        var (actual, olds, news) = (ByRole(element), ByRole(before), ByRole(after));
        foreach (var role in olds.Concat(news).Select(children => children.Key).Distinct())
        {
            ApplyToSequence(element, [.. actual[role]], [.. olds[role]], [.. news[role]]);
        }
    }

    /// <summary>Whether two markups describe the same geometry, whatever they call it and wherever it lies along a road.</summary>
    public static bool HaveSameShape(Element first, Element second) => AreAlike(first, second, isShapeOnly: true);

    public static void DropFigures(Element element, Element? markup = null)
    {
        foreach (var figure in Schema.Figures(element).Where(figure => markup?[figure] is null))
        {
            element[figure] = null;
        }

        if (element.Name == "Curve")
        {
            element.First("PI")?.Remove();
        }
    }

    private static ILookup<string, Element> ByRole(Element parent) => parent.Children.ToLookup(Schema.Role);

    private static bool AreAlike(Element first, Element second, bool isShapeOnly)
    {
        var (children, otherChildren) = (Compared(first), Compared(second));
        return first.Name == second.Name && first.Text == second.Text && Equals(first.Meaning, second.Meaning)
            && first.Attributes.Concat(second.Attributes).All(pair => first[pair.Key] == second[pair.Key] || IsIgnored(pair.Key))
            && children.Count == otherChildren.Count
            && children.Zip(otherChildren).All(pair => AreAlike(pair.First, pair.Second, isShapeOnly));

        List<Element> Compared(Element parent) => [.. parent.Children.Where(child => !isShapeOnly || child.Name != "Feature")];

        bool IsIgnored(string attribute) => isShapeOnly && attribute is "desc" or "code" or "staStart";
    }

    // A feature line's curve without a rot has another kind of Center than ours.
    private static bool CanBecome(Element element, Element markup) =>
        element.Name == markup.Name && markup.Streamed is null && (markup["rot"] is null || element["rot"] is not null);

    private void ApplyToSequence(Element parent, List<Element> actual, List<Element> olds, List<Element> news)
    {
        if (olds.Count == news.Count && olds.Zip(news).All(pair => AreAlike(pair.First, pair.Second, isShapeOnly: false)))
        {
            return;
        }

        // Children are paired from the end while their shape is the same, then from the start while their kind is.
        var isAligned = actual.Select(child => child.Name).SequenceEqual(olds.Select(child => child.Name));
        var pairs = isAligned ? Math.Min(olds.Count, news.Count) : 0;
        var (head, tail) = (0, 0);
        while (tail < pairs && HaveSameShape(olds[^(tail + 1)], news[^(tail + 1)]))
        {
            tail++;
            Apply(actual[^tail], olds[^tail], news[^tail]);
        }

        for (; head < pairs - tail && (CanBecome(actual[head], news[head]) || HaveSameShape(olds[head], news[head])); head++)
        {
            Apply(actual[head], olds[head], news[head]);
        }

        var ours = olds.SelectMany(old => old.AndDescendants())
            .SelectMany(old => old.Attributes.Select(pair => pair.Key).Append(old.Name)).ToHashSet();
        actual[head..^tail].ForEach(child => Remove(child, ours));
        var added = news[head..^tail];
        var slot = added.Count == 0 ? 0
            : head > 0 ? SlotOf(actual[head - 1]) + 1
            : actual.Count > 0 ? SlotOf(actual[0])
            : Schema.SlotFor(parent, added[0]);
        added.ForEach(child => parent.Insert(slot++, child));

        int SlotOf(Element child) => parent.Slots.TakeWhile(other => other != child).Count();
    }

    /// <param name="ours">The names of the elements and attributes that the item accounts for.</param>
    private void Remove(Element child, HashSet<string> ours)
    {
        child.Remove();
        if (child.AndDescendants().Any(part => (part.Name == "Feature" && !ours.Contains(part.Name))
            || part.Attributes.Any(pair => !ours.Contains(pair.Key) && !Schema.Figures(part).Contains(pair.Key))))
        {
            notes.Add(Notes.Replaced, child);
        }
    }
}
