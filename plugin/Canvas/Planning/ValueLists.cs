using System.Globalization;
using System.Text.Json;

namespace CadBridge.Canvas;

internal static class ValueLists
{
    /// <summary>
    /// A whole number is an index. Text is an item's name, else its expression, else an index if no item could be mistaken for one.
    /// </summary>
    public static ValueList Choose(this ValueList list, JsonElement choice)
    {
        var items = list.Items.ToList();
        var text = InputValues.Text(choice);
        Predicate<ListItem>[] tests =
            [item => item.Name == text, item => item.Name.Is(text), item => item.Expression.Is(text) || item.Expression.Is($"\"{text}\"")];
        var index = choice.ValueKind == JsonValueKind.Number && choice.TryGetInt32(out var given)
            ? given
            : tests.Select(test => items.FindIndex(test)).FirstOrDefault(at => at >= 0, IndexIn(text, items));
        return index >= 0 && index < items.Count
            ? list.Choose(index)
            : throw new CadException(
                Codes.NotFound,
                $"The list has no item {Names.Shorten(choice.GetRawText())}. Its items: "
                + $"{Text.Few(items.Select((item, at) => FormattableString.Invariant($"{at} \"{item.Name}\"")), 40)}.");
    }

    /// <summary>New items. Those that were selected stay so if their names remain, and otherwise the first is.</summary>
    public static ValueList Refill(this ValueList list, IEnumerable<ListEntry> entries)
    {
        var selected = list.Items.Where(item => item.Selected).Select(item => item.Name).ToHashSet();
        var filled = new ValueList([.. entries.Select(entry => new ListItem(entry.Name, Expression(entry), selected.Remove(entry.Name)))]);
        return filled.Items.Any(item => item.Selected) ? filled : filled.Choose(0);
    }

    private static ValueList Choose(this ValueList list, int index) =>
        new([.. list.Items.Select((item, at) => item with { Selected = at == index })]);

    private static int IndexIn(string text, List<ListItem> items)
    {
        static bool IsNumber(string word) => double.TryParse(word.Trim('"'), CultureInfo.InvariantCulture, out _);
        return !items.Exists(item => IsNumber(item.Name) || IsNumber(item.Expression))
            && int.TryParse(text, CultureInfo.InvariantCulture, out var index)
            ? index
            : -1;
    }

    private static string Expression(ListEntry entry) => entry switch
    {
        { Expression: not null, Value: not null } =>
            throw CadException.Invalid($"Give \"{Names.Shorten(entry.Name)}\" a value or an expression, not both."),
        { Expression: { } expression } => expression,
        { Value: { ValueKind: JsonValueKind.Number } number } => number.TryGetDecimal(out var exact)
            ? exact.ToString(CultureInfo.InvariantCulture)
            : throw CadException.Invalid($"The value of \"{Names.Shorten(entry.Name)}\" is too large. Give it as an expression."),
        { Value: { ValueKind: JsonValueKind.True or JsonValueKind.False } flag } => flag.ToString(),
        _ => Quoted(entry.Value is { } value ? InputValues.Text(value) : entry.Name),
    };

    // An item is an expression, and a quotation mark would end the text and let the rest be evaluated.
    private static string Quoted(string text) => text.Contains('"', StringComparison.Ordinal)
        ? throw CadException.Invalid($"A value list cannot hold the quotation mark in {Names.Shorten(text)}. Give that item another value.")
        : $"\"{text}\"";
}

internal sealed record ListEntry(string Name, JsonElement? Value = null, string? Expression = null);
