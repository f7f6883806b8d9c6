using System.Globalization;
using System.Text;
using System.Text.Json;

namespace CadBridge.Core;

/// <summary>A script's values as rows of cells. A member's members get columns of their own, as in "centroid.x".</summary>
internal sealed class FlatRows
{
    private const int MaxDepth = 8;

    // As many as a spreadsheet has.
    private const int MaxColumns = 16_384;

    private readonly Func<object, object?> simplify;
    private readonly Dictionary<string, int> columns = [];
    private readonly HashSet<int> filled = [];
    private readonly List<object?[]> rows = [];
    private readonly List<object?> cells = [];

    public FlatRows(IEnumerable<object?> values, Func<object, object?> simplify)
    {
        this.simplify = simplify;
        foreach (var value in values)
        {
            ScriptGuard.Check();
            cells.Clear();
            Add("", value, depth: 0);
            rows.Add([.. cells]);
        }
    }

    public CsvPage ToTable()
    {
        // A point that is null in one row has the columns of the others' coordinates, and needs none for itself.
        bool IsSpreadOut(string name) => columns.Keys.Any(other => other.StartsWith($"{name}.", StringComparison.Ordinal));

        var kept = columns.Where(column => filled.Contains(column.Value) || !IsSpreadOut(column.Key))
            .OrderBy(column => column.Value).ToArray();
        for (var index = 0; index < rows.Count; index++)
        {
            var row = rows[index];
            rows[index] = row.Length == kept.Length && kept.Length == columns.Count
                ? row
                : Array.ConvertAll(kept, column => row.ElementAtOrDefault(column.Value));
        }

        return new(rows, 0, 1) { Header = kept.Length == 0 ? null : [.. kept.Select(column => column.Key)] };
    }

    private static bool IsScalar(object value) =>
        value is double or string || (ValueShapes.AsLiteral(value) ?? ValueShapes.AsText(value)) is not null;

    private void Add(string name, object? value, int depth)
    {
        if (value is null or JsonElement { ValueKind: JsonValueKind.Null })
        {
            Set(name, null);
        }
        else if (IsScalar(value))
        {
            Set(name, value);
        }
        else if ((ValueShapes.Unwrap(value) ?? simplify(value)) is { } simpler)
        {
            Add(name, simpler, depth);
        }
        else if (ValueShapes.AsGroup(value) is { } group && depth < MaxDepth && (group.Kind != GroupKind.List || depth == 0))
        {
            var position = 0;
            foreach (var (key, member) in group.Entries)
            {
                var title = Convert.ToString(key ?? ++position, CultureInfo.InvariantCulture)!;
                Add(depth == 0 ? title : $"{name}.{title}", member, depth + 1);
            }
        }
        else
        {
            Set(name, InOneCell(value, name));
        }
    }

    /// <summary>A list of names or numbers has semicolons between them, and any other is JSON.</summary>
    private string InOneCell(object value, string name)
    {
        var whole = ListPage.WholeOf(value)?.Items ?? value;
        var node = new ResultReader(simplify, []).Read(whole, ResultPath.Root.Child(name, 0));
        if (!node.Complete)
        {
            throw new CadException(Codes.ResultSerializationFailed, $"\"{name}\" is too long a list for one cell. Return it as a table.");
        }

        return node is GroupNode { Kind: GroupKind.List } list && list.Entries.TrueForAll(entry => entry.Value is not GroupNode)
            ? string.Join("; ", list.Entries.Select(entry => entry.Value is TextNode text ? text.Text : Json(entry.Value)))
            : Json(node);

        static string Json(ResultNode node)
        {
            var json = new StringBuilder();
            node.WriteWholeTo(json);
            return json.ToString();
        }
    }

    private void Set(string name, object? value)
    {
        var title = name.Length == 0 ? "value" : name;
        if (!columns.TryGetValue(title, out var column))
        {
            columns[title] = column = columns.Count < MaxColumns
                ? columns.Count
                : throw CadException.Invalid("The table has more columns than a spreadsheet holds. Return its values as rows.");
        }

        while (cells.Count <= column)
        {
            cells.Add(null);
        }

        cells[column] = value;
        if (value is not null)
        {
            filled.Add(column);
        }
    }
}
