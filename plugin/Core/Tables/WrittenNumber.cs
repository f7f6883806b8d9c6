using System.Globalization;
using System.Text.RegularExpressions;

namespace CadBridge.Core;

/// <summary>Numbers as people and spreadsheets write them: with either decimal mark, and perhaps with thousands set apart.</summary>
internal static partial class WrittenNumber
{
    /// <summary>Null unless the text is a finite number under this decimal mark.</summary>
    public static double? Read(string text, char decimalMark) =>
        decimalMark == '.' && Plain(text) is { } number ? number : Plain(Normalise(text, decimalMark));

    public static bool IsOne(string text) => (Read(text, '.') ?? Read(text, ',')) is not null;

    /// <summary>The decimal mark that the text proves: 1,5 does, and 1,500 or 15 does not.</summary>
    public static char? MarkShownBy(string text) => (Read(text, '.'), Read(text, ',')) switch
    {
        (not null, null) => '.',
        (null, not null) => ',',
        _ => null,
    };

    private static double? Plain(string? text) =>
        double.TryParse(text, NumberStyles.Float, CultureInfo.InvariantCulture, out var number) && double.IsFinite(number) ? number : null;

    private static string? Normalise(string text, char decimalMark)
    {
        var otherMark = decimalMark == '.' ? ',' : '.';
        var signed = text.Replace('\u2212', '-');
        var whole = GroupedWhole().Match(signed);
        var mark = whole.Groups["mark"].Value;
        var digits = whole.Success && mark[0] != decimalMark
            ? whole.Value.Replace(mark, "", StringComparison.Ordinal) + signed[whole.Length..]
            : signed;
        return digits.Contains(otherMark, StringComparison.Ordinal) ? null : digits.Replace(decimalMark, '.');
    }

    [GeneratedRegex(@"^[+-]?[1-9][0-9]{0,2}(?<mark>[.,'\u2019 \u00A0\u202F])[0-9]{3}(\k<mark>[0-9]{3})*(?![0-9])")]
    private static partial Regex GroupedWhole();
}
