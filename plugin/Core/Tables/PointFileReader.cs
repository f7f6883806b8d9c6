using System.Globalization;

namespace CadBridge.Core;

/// <summary>Reads a point file as people save it. Whatever could be read in two ways is refused, with its line.</summary>
internal sealed class PointFileReader
{
    private const int MaxTitleRows = 200;

    private readonly DelimitedFile file;
    private readonly PointColumns columns;
    private readonly char decimalMark;
    private int namedColumns;

    private PointFileReader(string path, string format, string mark)
    {
        var given = format.Length == 0 ? null : PointColumns.Parse(format);
        file = new(path, row => given is null ? PointColumns.OfHeader(row) is not null : IsPoint(row, given));
        columns = given
            ?? file.Rows.Take(MaxTitleRows).Select(PointColumns.OfHeader).FirstOrDefault(found => found is not null)
            ?? throw PointColumns.Unknown(path);
        decimalMark = mark switch
        {
            "" => FindDecimalMark(),
            "." or "," => mark[0],
            _ => throw CadException.Invalid("decimalMark is \".\" or \",\"."),
        };
    }

    /// <param name="format">Empty to go by the file's header.</param>
    /// <param name="decimalMark">Empty to go by the file's numbers.</param>
    public static PointFile Read(string path, string format, string decimalMark) => new PointFileReader(path, format, decimalMark).Read();

    private static bool IsPoint(CsvRow row, PointColumns columns) =>
        !IsComment(row) && WrittenNumber.IsOne(row[columns.East]) && WrittenNumber.IsOne(row[columns.North]);

    private static bool IsComment(CsvRow row) => row[0] is ['#', ..] or ['/', '/', ..];

    private static string Quoted(string cell) => $"\"{Names.Shorten(cell, 40)}\"";

    private PointFile Read()
    {
        List<FilePoint> points = [];
        List<CsvRow> passedOver = [];
        CsvRow? closingText = null;
        foreach (var row in file.Rows)
        {
            if (IsPoint(row, columns) || LooksLikeDamagedPoint(row, isFirst: points.Count == 0))
            {
                // Text is a footer only if no point follows it. Among the points, it is one that cannot be read.
                points.Add(ReadPoint(closingText ?? row));
                continue;
            }

            RequireAgreement(row);
            var isHeader = PointColumns.OfHeader(row) is not null;
            namedColumns = isHeader ? row.Cells.Length : namedColumns;
            passedOver.Add(row);
            closingText ??= points.Count > 0 && !IsComment(row) && !isHeader ? row : null;
        }

        return points.Count > 0
            ? new(file.Path, columns.Letters, points, passedOver)
            : throw (passedOver.Count == 0
                ? CadException.Invalid($"\"{file.Path}\" is empty.")
                : file.Fault(passedOver[^1].Line, $"is no point in the format {columns.Letters}, and nor is any other. Check the format"));
    }

    // A title may hold a number, such as a job's. A line with more, or one that starts as a point does, is not passed over.
    private bool LooksLikeDamagedPoint(CsvRow row, bool isFirst) =>
        !IsComment(row)
        && (columns.Coordinates.Count(column => WrittenNumber.IsOne(row[column])) >= (isFirst ? 2 : 1)
            || row.Cells.SelectMany(cell => cell.Split(DelimitedFile.Delimiters)).Take(3).Count(WrittenNumber.IsOne) >= (isFirst ? 3 : 2));

    private void RequireAgreement(CsvRow row)
    {
        if (!columns.AgreesWith(row))
        {
            throw file.Fault(
                row.Line,
                $"names the columns {PointColumns.OfHeader(row)!.Letters}, not {columns.Letters}. Correct the format or the header");
        }
    }

    private FilePoint ReadPoint(CsvRow row)
    {
        var (east, north) = (Coordinate(row, columns.East, "easting"), Coordinate(row, columns.North, "northing"));
        var elevation = row[columns.Elevation].Length == 0 ? double.NaN : Coordinate(row, columns.Elevation, "elevation");
        return new(row.Line, NameOf(row[columns.Name]), east, north, elevation, CsvWriter.Unguard(Description(row)));
    }

    // A spreadsheet may format a point's number like any other, as 2,104 or 12.0. It never writes 1E5 for one.
    private string NameOf(string cell) =>
        !cell.All(char.IsAsciiDigit) && !cell.Any(char.IsLetter)
        && WrittenNumber.Read(cell, decimalMark) is { } number && double.IsInteger(number)
            ? number.ToString("F0", CultureInfo.InvariantCulture)
            : CsvWriter.Unguard(cell);

    private double Coordinate(CsvRow row, int column, string what) => WrittenNumber.Read(row[column], decimalMark) ?? throw file.Fault(
        row.Line,
        row[column].Length == 0 ? $"has no {what} in the format {columns.Letters}. Correct the line, or put # before it"
        : WrittenNumber.IsOne(row[column]) ? $"has the {what} {Quoted(row[column])}, though the file's decimal mark is \"{decimalMark}\""
        : $"has {Quoted(row[column])} as its {what} in the format {columns.Letters}. Correct the format or the line, or put # before it");

    // A description that ends the line may hold the delimiter. A number in its place shows a wrong format, or bare decimal commas.
    private string Description(CsvRow row)
    {
        var last = columns.Letters.Length - 1;
        var hasOtherColumns = columns.Letters[last] == '-' || (namedColumns > last + 1 && file.Delimiter != ' ');
        if (row.Cells.Length <= last + 1 || hasOtherColumns)
        {
            return row[columns.Description];
        }

        return columns.Description == last && (file.Delimiter == ' ' || !WrittenNumber.IsOne(row[last]))
            ? string.Join(file.Delimiter, row.Cells[last..])
            : throw file.Fault(
                row.Line,
                FormattableString.Invariant($"has {row.Cells.Length} values, and the format {columns.Letters} has {last + 1}. ")
                    + "Correct the format, or end it with - to pass over the rest. Decimal commas need semicolons between the values");
    }

    private char FindDecimalMark()
    {
        (int Line, string Text)? doubtful = null;
        var hasWholeNumbers = false;
        foreach (var row in file.Rows.Where(row => IsPoint(row, columns)))
        {
            foreach (var text in columns.Coordinates.Select(column => row[column]).Where(WrittenNumber.IsOne))
            {
                if (WrittenNumber.MarkShownBy(text) is { } mark)
                {
                    return mark;
                }

                var isWhole = text.AsSpan().IndexOfAny('.', ',') < 0;
                hasWholeNumbers |= isWhole;
                doubtful ??= isWhole ? null : (row.Line, text);
            }
        }

        // Every mark has three digits after it, and may set off thousands. Semicolons go with decimal commas, and the rest with points.
        return doubtful is not var (line, value) ? '.' : (value.Contains(',', StringComparison.Ordinal), file.Delimiter == ';') switch
        {
            (true, true) => ',',
            (false, false) => '.',
            (false, true) when !hasWholeNumbers => '.',
            _ => throw file.Fault(line, $"has {Quoted(value)}, which may have decimals or thousands. Set decimalMark to \".\" or \",\""),
        };
    }
}
