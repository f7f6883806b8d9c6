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
    public FileTarget Target(Policy policy)
    {
        policy.RequireWrites("csvPath");
        var target = new FileTarget(policy.RequirePath(Path)) { Overwrite = Overwrite, FailureCode = Codes.FileError };
        Kind.Require(target.Path);
        target.Require();
        return target;
    }

    /// <summary>Returns the value for the reply.</summary>
    public object? Write(object? value, Func<object, object?> simplify, CommandContext context)
    {
        var found = new ResultTables(value, simplify);
        var tables = found.All;
        var chosen = Choose(tables);
        var table = chosen.Read();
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
