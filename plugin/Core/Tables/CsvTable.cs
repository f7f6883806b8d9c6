namespace CadBridge.Core;

/// <summary>A file's rows under its header. Text comes without the apostrophe that guarded it from a spreadsheet.</summary>
public sealed record CsvTable(string[] Header, IReadOnlyList<CsvRow> Rows)
{
    /// <summary>The first column with this name in any letter case, or -1.</summary>
    public int ColumnOf(string name) => Array.FindIndex(Header, title => title.Equals(name, StringComparison.OrdinalIgnoreCase));

    /// <param name="keyColumns">The header is the first row that names one of these. What stands above it is a title.</param>
    internal static CsvTable Read(string path, string[] keyColumns)
    {
        bool IsHeader(CsvRow row) => row.Cells.Length > 1 && row.Cells.Intersect(keyColumns, StringComparer.OrdinalIgnoreCase).Any();

        // Spaces cannot show an empty cell, and a title such as "Doors by name" would pass for a header.
        int CountFromHeader(IEnumerable<CsvRow> sample, char delimiter) =>
            delimiter == ' ' ? 0 : sample.SkipWhile(row => !IsHeader(row)).Count(row => row.Cells.Length > 1);

        var file = new DelimitedFile(path, CountFromHeader);
        var rows = file.Rows.SkipWhile(row => !IsHeader(row))
            .Select(row => row with { Cells = Array.ConvertAll(row.Cells, CsvWriter.Unguard) })
            .ToList();
        if (rows.Count == 0)
        {
            throw CadException.Invalid(
                $"\"{path}\" has no header. Above the rows, name the columns, one of them {string.Join(" or ", keyColumns)}, "
                + "with commas, semicolons or tabs between them.");
        }

        var header = rows[0].Cells;
        if (rows.FindIndex(row => HasUnnamedCell(row, header)) is var stray and >= 0)
        {
            throw file.Fault(
                rows[stray].Line, $"has a value in a column with no name. Name it, or put quotes around text with a \"{file.Delimiter}\"");
        }

        return new(header, rows.FindAll(row => !row.Cells.SequenceEqual(header)));
    }

    private static bool HasUnnamedCell(CsvRow row, string[] header) =>
        row.Cells.Length > header.Length || row.Cells.Zip(header).Any(cell => cell is { First.Length: > 0, Second: "" });
}
