namespace CadBridge.Core;

/// <summary>Writes all the rows of a script's table to a file. In the reply, a receipt takes the table's place.</summary>
/// <param name="Table">Which of several. By default, the main one.</param>
/// <param name="DecimalComma">With semicolons between the cells, as spreadsheets in much of Europe expect.</param>
[CamelCase]
internal sealed record CsvExport(string Path, bool Overwrite = false, string? Table = null, bool DecimalComma = false)
{
    private const int ColumnsShown = 50;

    private static readonly FileKind Kind = new("a table", ".csv") { OtherExtensions = [".txt", ".pnt", ".xyz", ".nez", ".asc"] };

    /// <summary>Throws unless the file may be written. Asked before the script runs, which may take long.</summary>
    public FileTarget Target(Policy policy, bool inQuery = false)
    {
        policy.RequireWrites("csvPath");
        var target = new FileTarget(policy.RequirePath(Path)) { Overwrite = Overwrite, FailureCode = Codes.FileError };
        Kind.Require(target.Path);
        (inQuery ? target with { WayToReplace = "use the execute tool with overwrite" } : target).Require();
        return target;
    }

    /// <summary>Returns the value for the reply.</summary>
    public object? Write(object? value, Func<object, object?> simplify, CommandContext context)
    {
        var found = new ResultTables(value, simplify);
        var tables = found.All;
        var chosen = Choose(tables);
        var table = WithUnits(chosen.Read(), found.Value);
        var target = Target(context.Policy);
        IEnumerable<IEnumerable<object?>> lines = table.Header is null ? table.Rows : [table.Header, .. table.Rows];
        var backup = ScriptOutput.Write(
            target, draft => WriterFor(table).Write(draft, lines), context);
        var others = tables.Where(other => other != chosen && other.Count > 0).DistinctBy(other => other.Name).ToList();
        RecordValue receipt =
        [
            new("path", target.Path),
            new("rows", table.Rows.Count),
            new("columns", table.Header is { Count: <= ColumnsShown } header ? header : null),
            new("backupPath", backup),
            new("otherCsvTables", others.Count == 0 ? null : others.ToDictionary(other => other.Name, other => other.Count)),
        ];
        receipt.RemoveAll(member => member.Value is null);
        chosen.Replace(receipt);
        return found.Value;
    }

    /// <summary>The file travels without the reply, so the reply's units, areaUnits and the like become its last columns.</summary>
    private static CsvPage WithUnits(CsvPage table, object? result)
    {
        if (table is not { Header: { } header, Writer: null } || result is not RecordValue members)
        {
            return table;
        }

        var units = members.FindAll(member => member.Value is string or Enum && NamesUnits(member.Key) && !header.Contains(member.Key));
        object?[] cells = [.. units.Select(member => member.Value!.ToString())];
        return units.Count == 0
            ? table
            : new([.. table.Rows.Select(Extended)], 0, 1) { Header = [.. header, .. units.Select(member => member.Key)] };

        object?[] Extended(object?[] row) => [.. row, .. new object?[Math.Max(0, header.Count - row.Length)], .. cells];
    }

    private static bool NamesUnits(string title) => title == "units" || title.EndsWith("Units", StringComparison.Ordinal);

    private CsvWriter WriterFor(CsvPage table)
    {
        var writer = table.Writer ?? CsvWriter.Spreadsheet;
        return DecimalComma ? writer with { Delimiter = writer.Delimiter == ',' ? ';' : writer.Delimiter, HasDecimalComma = true } : writer;
    }

    private ResultTable Choose(IReadOnlyList<ResultTable> tables) =>
        tables.Count == 0 ? throw CadException.Invalid("The result holds no table to write. Leave out csvPath.")
        : tables.FirstOrDefault(table => Table?.Equals(table.Name, StringComparison.OrdinalIgnoreCase) ?? true)
            ?? throw CadException.NotFound("table of the result", Table!, tables.Select(table => table.Name));
}
