using System.Text.RegularExpressions;

namespace CadBridge.Core;

/// <summary>In order of their claim to be a result's main table.</summary>
internal enum TableRank
{
    Page,
    List,

    /// <summary>The result itself, as one row.</summary>
    Whole,

    /// <summary>What was left out, or a detail deep in the result.</summary>
    Aside,
}

/// <param name="Name">The members that lead to it, as in "created.ids".</param>
/// <param name="Replace">Puts another value in its place in the result.</param>
internal sealed record ResultTable(string Name, TableRank Rank, int Count, Func<CsvPage> Read, Action<object> Replace);

/// <summary>Finds the tables in a script's value. A lazy list may change the document, so each is read only once.</summary>
internal sealed partial class ResultTables
{
    private const int MaxDepth = 4;

    // These describe a page, and would be untrue of the file.
    private static readonly string[] PagingMembers = ["nextSkip", "returned"];

    private readonly Func<object, object?> simplify;
    private readonly List<ResultTable> tables = [];
    private readonly RecordValue holder = [];

    public ResultTables(object? value, Func<object, object?> simplify)
    {
        this.simplify = simplify;
        holder.Add(new("", value));
        Search(holder, "", depth: 0);
        if (Value is RecordValue record && tables.TrueForAll(table => table.Rank > TableRank.Whole))
        {
            tables.Add(new("", TableRank.Whole, 1, () => Flat([record]), receipt => record.Add(new("csv", receipt))));
        }
    }

    /// <summary>The value, to be used in place of the one that was given.</summary>
    public object? Value => holder[0].Value;

    /// <summary>The main one first.</summary>
    public IReadOnlyList<ResultTable> All => [.. tables.OrderBy(table => table.Rank).ThenBy(table => table.Count == 0)];

    private static CadException OnlyAPage() => CadException.Invalid(
        "The table is a page that the script cut itself, so the file would lack the other rows. "
        + "Have it return them all, or page with the paging include.");

    private void Search(RecordValue record, string path, int depth)
    {
        for (var index = 0; index < record.Count; index++)
        {
            var (key, value) = record[index];
            var name = key == "items" ? path : $"{path}.{key}".Trim('.');
            if (value is CsvPage page)
            {
                Found(record, key, name, page.Rows.Count, () => page);
            }
            else if (value is not null && ListPage.WholeOf(value) is var (count, items))
            {
                Found(record, key, name, count, () => Flat(items));
            }
            else if (GroupOf(value) is { Kind: GroupKind.List } list)
            {
                object?[] rows = [.. list.Entries.Where(_ => ScriptGuard.Check()).Select(entry => entry.Value)];
                record[index] = new(key, rows);
                var hasMore = key == "items" && record.Exists(member => member is { Key: "nextSkip", Value: not null });
                Found(record, key, name, rows.Length, () => hasMore ? throw OnlyAPage() : Flat(rows));
            }
            else if (depth == 0 && GroupOf(value) is { Kind: GroupKind.Dictionary } pairs)
            {
                Found(record, key, name, pairs.Count ?? 0, () => Flat(pairs.Entries.Select(pair => new { pair.Key, pair.Value })));
            }
            else if (GroupOf(value) is { Kind: GroupKind.Record } members && depth < MaxDepth)
            {
                RecordValue inner = [.. members.Entries.Select(entry => KeyValuePair.Create((string)entry.Key!, entry.Value))];
                record[index] = new(key, inner);
                Search(inner, name, depth + 1);
            }
        }
    }

    private CsvPage Flat(IEnumerable<object?> rows) => new FlatRows(rows, simplify).ToTable();

    private GroupShape? GroupOf(object? value) =>
        value is null or string || simplify(value) is not null ? null : ValueShapes.AsGroup(ValueShapes.Unwrap(value) ?? value);

    private void Found(RecordValue record, string key, string name, int count, Func<CsvPage> read)
    {
        var isPaged = record.Exists(member => PagingMembers.Contains(member.Key)) && key is "items" or "csv";
        var isAside = Omissions().IsMatch(name) || (key != "items" && name.Count(letter => letter == '.') > 1);
        tables.Add(new(name, isAside ? TableRank.Aside : isPaged ? TableRank.Page : TableRank.List, count, read, receipt =>
        {
            record[record.FindIndex(member => member.Key == key)] = new(key == "items" ? "csv" : key, receipt);
            record.RemoveAll(member => isPaged && PagingMembers.Contains(member.Key));
        }));
    }

    // As in unmeasured, notFound and withoutLevel, but not underground, unique or union.
    [GeneratedRegex(@"(^|\.)(skipped|failed|failures|passedOver|un(?!der|i[foqtv])[a-z]\w*|(not|without)[A-Z]\w*)($|\.)")]
    private static partial Regex Omissions();
}
