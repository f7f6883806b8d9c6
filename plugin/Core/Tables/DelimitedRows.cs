using System.Text.RegularExpressions;
using Microsoft.VisualBasic.FileIO;

namespace CadBridge.Core;

/// <summary>Splits text into rows of trimmed cells. A quote counts only at the start of a cell, so 12" OAK needs none.</summary>
internal static partial class DelimitedRows
{
    /// <summary>After an open quote, the parser's time is the square of what it reads.</summary>
    public const int MaxQuotedRowCharacters = 64 << 10;

    // The parser passes over blank lines, even inside quotes. With this non-character on them, none is blank.
    private const string Filler = "\uFFFF";

    /// <param name="delimiter">A space stands for any run of spaces and tabs.</param>
    /// <param name="onBadQuote">Gets the line. If it returns, the quote is read as text.</param>
    public static IEnumerable<CsvRow> Split(string text, char delimiter, Action<int> onBadQuote)
    {
        char[] marks = delimiter == ' ' ? [' ', '\t'] : [delimiter];
        var rows = text.Contains('"', StringComparison.Ordinal) ? QuotedRows(text, marks, onBadQuote) : PlainRows(text, marks);
        return rows.Select(row => row with { Cells = WithoutEmptyCells(row.Cells, delimiter) })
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

    private static IEnumerable<CsvRow> QuotedRows(string text, char[] marks, Action<int> onBadQuote)
    {
        using var reader = new RationedReader(BlankLine().Replace(text, Filler));
        using var parser = new TextFieldParser(reader) { TrimWhiteSpace = false };
        parser.SetDelimiters([.. marks.Select(mark => mark.ToString())]);
        while (true)
        {
            var line = (int)parser.LineNumber;
            CsvRow[] rows;
            try
            {
                reader.StartRow();
                if (parser.ReadFields() is not { } cells)
                {
                    yield break;
                }

                rows = [RowOf(line, cells)];
            }
            catch (MalformedLineException)
            {
                onBadQuote(line);
                rows = [.. PlainRows(WithoutFiller(parser.ErrorLine), marks).Select(row => row with { Line = line + row.Line - 1 })];
            }

            foreach (var row in rows)
            {
                yield return row;
            }
        }
    }

    private static CsvRow RowOf(int line, string[] cells) => new(line, Array.ConvertAll(cells, cell => WithoutFiller(cell).Trim()))
    {
        SpansLines = Array.Exists(cells, cell => cell.AsSpan().ContainsAny('\r', '\n')),
    };

    private static string WithoutFiller(string text) => text.Replace(Filler, "", StringComparison.Ordinal);

    private static string[] WithoutEmptyCells(string[] cells, char delimiter) => delimiter == ' '
        ? Array.FindAll(cells, cell => cell.Length > 0)
        : cells[..(Array.FindLastIndex(cells, cell => cell.Length > 0) + 1)];

    [GeneratedRegex(@"(?<=\A|\n|\r(?!\n))(?=[^\S\r\n]*[\r\n])")]
    private static partial Regex BlankLine();

    /// <summary>Stops the parser once it has taken more text for one row than a row may hold.</summary>
    private sealed class RationedReader(string text) : StringReader(text)
    {
        private int taken;

        public void StartRow() => taken = 0;

        public override int Read(char[] buffer, int index, int count)
        {
            if (taken > MaxQuotedRowCharacters)
            {
                throw new MalformedLineException();
            }

            var read = base.Read(buffer, index, count);
            taken += read;
            return read;
        }
    }
}
