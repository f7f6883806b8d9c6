using System.Text.RegularExpressions;
using Microsoft.VisualBasic.FileIO;

namespace CadBridge.Core;

/// <param name="Line">Where the row starts, counting from 1.</param>
/// <param name="Cells">Trimmed, and without the empty ones at the end.</param>
public readonly record struct CsvRow(int Line, string[] Cells)
{
    /// <summary>Empty past the end of the row.</summary>
    public string this[int column] => column >= 0 && column < Cells.Length ? Cells[column] : "";
}

/// <summary>The one reader of delimited text. Its rows can be read more than once, and blank ones are left out.</summary>
internal sealed partial class DelimitedFile
{
    private const long MaxBytes = 256 << 20;
    private const int SampleCharacters = 32 << 10;

    // TextFieldParser passes over blank lines, even inside quotes. With this non-character on them, none is blank.
    private const string Filler = "\uFFFF";

    private readonly string text;

    /// <param name="fits">Whether a row looks as expected. The delimiter is the one under which most rows do.</param>
    public DelimitedFile(string path, Func<CsvRow, bool> fits)
    {
        Path = path;
        text = ReadText();
        var sample = text[..Math.Min(text.Length, SampleCharacters)];
        Delimiter = Delimiters.MaxBy(delimiter => Split(sample, delimiter, onOpenQuote: _ => { }).Count(fits));
    }

    /// <summary>In order of preference. A space stands for any run of spaces and tabs.</summary>
    public static char[] Delimiters { get; } = ['\t', ';', ',', '|', ' '];

    public string Path { get; }

    public char Delimiter { get; }

    public IEnumerable<CsvRow> Rows => Split(text, Delimiter, onOpenQuote: line =>
        throw Fault(line, "has a quote that is not closed, or text after a closing quote. Inside quotes, write a quote twice"));

    public CadException Fault(int line, string problem) =>
        CadException.Invalid(FormattableString.Invariant($"Line {line} of \"{Path}\" {problem}."));

    private static IEnumerable<CsvRow> Split(string text, char delimiter, Action<int> onOpenQuote)
    {
        char[] marks = delimiter == ' ' ? [' ', '\t'] : [delimiter];
        var rows = text.Contains('"', StringComparison.Ordinal) ? QuotedRows(text, marks, onOpenQuote) : PlainRows(text, marks);
        return rows.Select(row => row with { Cells = Tidy(row.Cells, delimiter) })
            .Where(row => ScriptGuard.Check() && row.Cells.Length > 0);
    }

    // Several times as fast as the parser, which matters for a million points.
    private static IEnumerable<CsvRow> PlainRows(string text, char[] marks)
    {
        using var reader = new StringReader(text);
        for (var number = 1; reader.ReadLine() is { } line; number++)
        {
            yield return new(number, line.Split(marks, StringSplitOptions.TrimEntries));
        }
    }

    private static IEnumerable<CsvRow> QuotedRows(string text, char[] marks, Action<int> onOpenQuote)
    {
        using var parser = new TextFieldParser(new StringReader(BlankLine().Replace(text, Filler)));
        parser.SetDelimiters([.. marks.Select(mark => mark.ToString())]);
        while (parser.LineNumber is var line and > 0)
        {
            string[] cells = [];
            try
            {
                cells = parser.ReadFields() ?? [];
            }
            catch (MalformedLineException)
            {
                onOpenQuote((int)line);
            }

            yield return new((int)line, Array.ConvertAll(cells, cell => cell.Replace(Filler, "", StringComparison.Ordinal).Trim()));
        }
    }

    private static string[] Tidy(string[] cells, char delimiter) =>
        delimiter == ' ' ? Array.FindAll(cells, cell => cell.Length > 0)
        : cells is [.., ""] ? cells[..(Array.FindLastIndex(cells, cell => cell.Length > 0) + 1)]
        : cells;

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

    [GeneratedRegex(@"(?<=\A|\n|\r(?!\n))(?=[^\S\r\n]*[\r\n])")]
    private static partial Regex BlankLine();
}
