using System.Buffers;

namespace CadBridge.Core;

/// <summary>
/// Splits text into rows of trimmed cells, in one pass. A quote counts only at the start of a cell, so 12" OAK needs none.
/// .NET's TextFieldParser takes minutes over a few megabytes that follow an open quote, and cannot be stopped meanwhile.
/// </summary>
/// <param name="delimiter">A space stands for any run of spaces and tabs.</param>
/// <param name="onBadQuote">Gets the line. If it returns, the quote is read as text.</param>
internal sealed class RowScanner(string text, char delimiter, Action<int> onBadQuote)
{
    private readonly SearchValues<char> cellEnds = SearchValues.Create(delimiter == ' ' ? " \t\r\n" : $"{delimiter}\r\n");
    private readonly List<string> cells = [];
    private int position;
    private int line = 1;

    /// <summary>Null at the end. A blank line is a row with no cells.</summary>
    public CsvRow? ReadRow()
    {
        if (position >= text.Length)
        {
            return null;
        }

        var firstLine = line;
        cells.Clear();
        do
        {
            var cell = ReadCell();
            if (cell.Length > 0 || delimiter != ' ')
            {
                cells.Add(cell);
            }
        }
        while (PassDelimiter());

        var filled = cells.FindLastIndex(cell => cell.Length > 0) + 1;
        cells.RemoveRange(filled, cells.Count - filled);
        var row = new CsvRow(firstLine, [.. cells]) { SpansLines = line > firstLine };
        position += text.AsSpan(position).StartsWith("\r\n") ? 2 : 1;
        line++;
        return row;
    }

    private bool PassDelimiter()
    {
        var hasMore = position < text.Length && text[position] is not ('\r' or '\n');
        position += hasMore ? 1 : 0;
        return hasMore;
    }

    private string ReadCell()
    {
        var start = position;
        position = CellEndFrom(start);
        var bare = text.AsSpan(start..position).Trim();
        if (bare is not ['"', ..])
        {
            return bare.ToString();
        }

        var opening = text.IndexOf('"', start);
        var closing = ClosingQuoteAfter(opening);
        var end = closing < 0 ? -1 : CellEndFrom(closing + 1);
        if (closing < 0 || !text.AsSpan((closing + 1)..end).IsWhiteSpace())
        {
            onBadQuote(line);
            return bare.ToString();
        }

        var quoted = text.AsSpan((opening + 1)..closing);
        position = end;
        line += quoted.Count('\n') + quoted.Count('\r') - quoted.Count("\r\n");
        return quoted.Trim().ToString().Replace("\"\"", "\"", StringComparison.Ordinal);
    }

    private int CellEndFrom(int start) => text.AsSpan(start).IndexOfAny(cellEnds) is var length and >= 0 ? start + length : text.Length;

    /// <summary>-1 if there is none. Two quotes in a row stand for one, and close nothing.</summary>
    private int ClosingQuoteAfter(int opening)
    {
        var quote = text.IndexOf('"', opening + 1);
        while (quote >= 0 && text.AsSpan(quote).StartsWith("\"\""))
        {
            quote = text.IndexOf('"', quote + 2);
        }

        return quote;
    }
}
