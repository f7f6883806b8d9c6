namespace CadBridge.Core;

/// <summary>A table that a skill returns as text. The reply shows some of its rows, and csvPath gets them all.</summary>
public sealed class CsvPage(IReadOnlyList<object?[]> rows, int offset, int limit)
{
    /// <summary>Null for a file that has none.</summary>
    public IReadOnlyList<string>? Header { get; init; }

    /// <summary>Whether the reply's header has quotes only where it needs them.</summary>
    public bool HasBareHeader { get; init; }

    /// <summary>Set when the file is not meant for a spreadsheet.</summary>
    public CsvWriter? Writer { get; init; }

    /// <summary>How many rows the text has.</summary>
    public int Returned { get; } = offset >= 0 && limit >= 1
        ? Math.Clamp(rows.Count - offset, 0, limit)
        : throw CadException.Invalid("The rows to skip must be 0 or more, and limit 1 or more.");

    internal IReadOnlyList<object?[]> Rows => rows;

    public override string ToString()
    {
        var lines = rows.Skip(offset).Take(limit).Select((Writer ?? CsvWriter.Inline).Line);
        var headerWriter = HasBareHeader ? CsvWriter.Instrument : CsvWriter.Inline;
        return string.Join("\r\n", Header is null ? lines : lines.Prepend(headerWriter.Line(Header)));
    }
}
