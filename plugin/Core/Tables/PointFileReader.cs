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
        file = new(path, (sample, delimiter) => given is null ? CountFromHeader(sample, delimiter) : CountPoints(sample, given));
        columns = given ?? ColumnsOfHeader();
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

    private static PointHeader? FirstHeader(IEnumerable<CsvRow> rows, char delimiter) =>
        rows.Take(MaxTitleRows).Select(row => PointHeader.Of(row, delimiter)).FirstOrDefault(header => header is not null);

    // A description such as "N of E fence" passes for a header between spaces, but no points fit it.
    private static int CountFromHeader(IEnumerable<CsvRow> rows, char delimiter) =>
        FirstHeader(rows, delimiter) is { } header ? 1 + CountPoints(rows, header.Columns) : 0;

    private static int CountPoints(IEnumerable<CsvRow> rows, PointColumns columns) => rows.Count(row => IsPoint(row, columns));

    private static bool IsPoint(CsvRow row, PointColumns columns) =>
        !IsComment(row) && WrittenNumber.IsOne(row[columns.East]) && WrittenNumber.IsOne(row[columns.North]);

    private static bool IsComment(CsvRow row) => row[0] is ['#', ..] or ['/', '/', ..];

    private static string Quoted(string cell) => $"\"{Names.Shorten(cell, 40)}\"";

    private PointColumns ColumnsOfHeader()
    {
        var header = FirstHeader(file.Rows, file.Delimiter) ?? throw PointColumns.Needed(
            $"\"{file.Path}\" has no header that names its northing and easting, and numbers cannot show which is which");
        if (header.MayBeShifted)
        {
            throw PointColumns.Needed($"The header of \"{file.Path}\" has a word that may be a column, or part of a longer title");
        }

        foreach (var column in header.PossibleElevations)
        {
            if (file.Rows.Any(row => IsPoint(row, header.Columns) && WrittenNumber.IsOne(row[column])))
            {
                throw PointColumns.Needed($"The column {Quoted(header.Row[column])} of \"{file.Path}\" may or may not be the elevation");
            }
        }

        return header.Columns;
    }

    private PointFile Read()
    {
        List<FilePoint> points = [];
        List<CsvRow> passedOver = [];
        CsvRow? closingText = null;
        foreach (var row in file.Rows)
        {
            RequireNoQuotedPoint(row);
            if (IsPoint(row, columns) || LooksLikeDamagedPoint(row, isFirst: points.Count == 0))
            {
                // Text is a footer only if no point follows it. Among the points, it is one that cannot be read.
                points.Add(ReadPoint(closingText ?? row));
                continue;
            }

            passedOver.Add(row);
            if (PointHeader.Of(row, file.Delimiter) is { } header)
            {
                RequireAgreement(header);
                namedColumns = row.Cells.Length;
            }
            else if (points.Count > 0 && !IsComment(row))
            {
                closingText ??= row;
            }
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

    private void RequireAgreement(PointHeader header)
    {
        if (!header.Allows(columns))
        {
            throw file.Fault(
                header.Row.Line, $"names the columns {header.Columns.Letters}, not {columns.Letters}. Correct the format or the header");
        }
    }

    // Two ditto marks, or a stray quote and a later inch mark, make one cell of all the lines between them.
    private void RequireNoQuotedPoint(CsvRow row)
    {
        if (row.SpansLines && row.Cells.SelectMany(file.RowsIn).Any(inner => IsPoint(inner, columns)))
        {
            throw file.Fault(row.Line, "opens a quote that takes in the points below it. Close it on that line, or remove it");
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
                    + "Correct the format, or end it with - to pass over the rest"
                    + (file.Delimiter == ',' ? ". Decimal commas need semicolons between the values" : ""));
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
