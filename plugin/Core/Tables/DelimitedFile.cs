namespace CadBridge.Core;

/// <param name="Line">Where the row starts, counting from 1.</param>
/// <param name="Cells">Trimmed, and without the empty ones at the end.</param>
public readonly record struct CsvRow(int Line, string[] Cells)
{
    /// <summary>Empty past the end of the row.</summary>
    public string this[int column] => column >= 0 && column < Cells.Length ? Cells[column] : "";

    internal bool SpansLines { get; init; }
}

/// <summary>The one reader of delimited text. Its rows can be read more than once, and blank ones are left out.</summary>
internal sealed class DelimitedFile
{
    private const long MaxBytes = 256 << 20;
    private const int SampleCharacters = 32 << 10;

    private readonly string text;

    /// <param name="countSensible">How many of the first rows make sense when split at a delimiter. The one with the most is taken.</param>
    public DelimitedFile(string path, Func<IEnumerable<CsvRow>, char, int> countSensible)
    {
        Path = path;
        text = ReadText();
        var sample = text[..Math.Min(text.Length, SampleCharacters)];
        Delimiter = Delimiters.MaxBy(delimiter => countSensible(DelimitedRows.Split(sample, delimiter, onBadQuote: _ => { }), delimiter));
    }

    /// <summary>In order of preference. A space stands for any run of spaces and tabs.</summary>
    public static char[] Delimiters { get; } = ['\t', ';', ',', '|', ' '];

    public string Path { get; }

    public char Delimiter { get; }

    public IEnumerable<CsvRow> Rows => DelimitedRows.Split(text, Delimiter, onBadQuote: line =>
        throw Fault(
            line,
            $"has a quote that is not closed within {DelimitedRows.MaxQuotedRowCharacters >> 10} kB, or text after a closing quote. "
                + "Inside quotes, write a quote twice"));

    /// <summary>What a quoted cell would be without its quotes.</summary>
    public IEnumerable<CsvRow> RowsIn(string cell) => DelimitedRows.Split(cell, Delimiter, onBadQuote: _ => { });

    public CadException Fault(int line, string problem) =>
        CadException.Invalid(FormattableString.Invariant($"Line {line} of \"{Path}\" {problem}."));

    private string ReadText()
    {
        try
        {
            using var file = FilePaths.OpenShared(Path);
            if (!file.CanSeek || file.Length > MaxBytes)
            {
                throw CadException.Invalid($"\"{Path}\" is over the {MaxBytes >> 20} MB that a table may take. Split it.");
            }

            using var reader = new StreamReader(file);
            var read = reader.ReadToEnd();
            return read.AsSpan().IndexOfAny('\uFFFD', '\0') is var place and >= 0
                ? throw Fault(read.AsSpan(0, place).Count('\n') + 1, "is not UTF-8 text. Save the file as UTF-8, or in Excel as CSV UTF-8")
                : read;
        }
        catch (Exception error) when (FilePaths.IsFileFailure(error))
        {
            throw new CadException(Codes.FileError, $"Cannot read \"{Path}\": {error.Message}", error);
        }
    }
}
