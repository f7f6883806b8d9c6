using System.Globalization;
using System.Text;
using System.Text.RegularExpressions;

namespace CadBridge.Core;

/// <summary>
/// The one writer of delimited text. A spreadsheet ignores quotes when it decides what a cell is, so text that it would run or
/// change gets an apostrophe. Text that has such an apostrophe gets another, so that taking one off always gives the text back.
/// </summary>
public sealed partial record CsvWriter
{
    private const string Formula = @"\s*[=+@-]";
    private const string Month = @"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|january|february|march|april|june|july|august|"
        + "sept|september|october|november|december)";

    // 007, 1E5, 1.10, 1-2, 3/4, 12:30, 5%, (4), $5, MAR1 and TRUE all come back from a spreadsheet as something else.
    private const string Value = @"\s*(\(?[$€£]?[.,]?[0-9](?>[0-9 .,:/-]*)(e[+-]?[0-9]+|%|[ap]m)?\)?"
        + $@"|{Month}[ ./-]?[0-9]+|[0-9]+[ ./-]?{Month}([ ./-]?[0-9]+)?|true|false)\s*\z";

    private const RegexOptions AnyCase = RegexOptions.IgnoreCase | RegexOptions.CultureInvariant | RegexOptions.ExplicitCapture;

    public static CsvWriter Spreadsheet { get; } = new() { GuardsValues = true, HasByteOrderMark = true };

    /// <summary>For a reply, where only formulas are guarded.</summary>
    public static CsvWriter Inline { get; } = new();

    /// <summary>For data collectors and CAD programs, many of which know neither quotes nor a byte order mark.</summary>
    public static CsvWriter Instrument { get; } = new() { QuotesAllText = false };

    public char Delimiter { get; init; } = ',';

    public bool HasDecimalComma { get; init; }

    private bool GuardsValues { get; init; }

    private bool QuotesAllText { get; init; } = true;

    private bool HasByteOrderMark { get; init; }

    /// <summary>A cell's text without the apostrophe that guarded it.</summary>
    public static string Unguard(string cell) => Unguard(cell, formulasOnly: false);

    public static string Unguard(string cell, bool formulasOnly) =>
        HasGuard().IsMatch(cell) && (!formulasOnly || IsFormula().IsMatch(cell.TrimStart('\''))) ? cell[1..] : cell;

    public string Cell(object? value) => value switch
    {
        null => "",
        Guid id => id.ToString(),
        _ when ValueShapes.IsNonFinite(value) => "",
        _ when ValueShapes.AsLiteral(value) is { } literal => HasDecimalComma ? literal.Replace('.', ',') : literal,
        _ => Text(ValueShapes.AsText(value) ?? Convert.ToString(value, CultureInfo.InvariantCulture) ?? ""),
    };

    public string Line(IEnumerable<object?> cells) => string.Join(Delimiter, cells.Select(Cell));

    internal void Write(string path, IEnumerable<IEnumerable<object?>> rows)
    {
        using var file = new StreamWriter(path, append: false, new UTF8Encoding(HasByteOrderMark)) { NewLine = "\r\n" };
        foreach (var row in rows)
        {
            ScriptGuard.Check();
            file.WriteLine(Line(row));
        }
    }

    private string Text(string text)
    {
        var guarded = NeedsGuard(text) ? $"'{text}" : text;
        return QuotesAllText || guarded.AsSpan().IndexOfAny([Delimiter, '"', '\r', '\n']) >= 0
            ? $"\"{guarded.Replace("\"", "\"\"", StringComparison.Ordinal)}\""
            : guarded;
    }

    private bool NeedsGuard(string text) => GuardsValues
        ? (HasGuard().IsMatch(text) || IsFormula().IsMatch(text) || IsValue().IsMatch(text)) && !SurvivesAsNumber(text)
        : IsFormula().IsMatch(text.TrimStart('\'')) && !IsNumber().IsMatch(text);

    // User text is always text, and a width of 900 should still add up. A spreadsheet keeps 15 digits.
    private bool SurvivesAsNumber(string text) =>
        text.Length <= 15 && IsPlainNumber().IsMatch(text) && !text.Contains(HasDecimalComma ? '.' : ',', StringComparison.Ordinal);

    [GeneratedRegex($"^{Formula}", AnyCase)]
    private static partial Regex IsFormula();

    [GeneratedRegex($"^{Value}", AnyCase)]
    private static partial Regex IsValue();

    [GeneratedRegex($"^'+({Formula}|{Value})", AnyCase)]
    private static partial Regex HasGuard();

    [GeneratedRegex(@"^[+-]?([0-9]+([.,][0-9]*)?|\.[0-9]+)(e[+-]?[0-9]+)?\z", AnyCase)]
    private static partial Regex IsNumber();

    [GeneratedRegex(@"^-?(0|[1-9][0-9]*)([.,][0-9]*[1-9])?\z", AnyCase)]
    private static partial Regex IsPlainNumber();
}
