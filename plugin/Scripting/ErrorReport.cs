using System.Globalization;
using Microsoft.CodeAnalysis;

namespace CadBridge.Scripting;

/// <summary>Compiler errors as one message, at the caller's own lines and columns.</summary>
internal static class ErrorReport
{
    private const int MaxErrors = 10;
    private const int MaxMessageLength = 400;

    // A name, type, member, overload, setter or constructor that is not there.
    private static readonly string[] Missing =
        ["CS0103", "CS0117", "CS0122", "CS0144", "CS0200", "CS0234", "CS0246", "CS0426", "CS1061", "CS1501", "CS1503", "CS1729", "CS7036"];

    public static CadException Of(List<Diagnostic> errors, SourceEdits edits, Func<Diagnostic, string?> hintFor, string? ifMissing = null)
    {
        var lines = errors.Take(MaxErrors).Select(error =>
        {
            var place = error.Location.IsInSource ? $"{edits.Describe(error.Location.SourceSpan.Start)}: " : "";
            var hint = error.Location.IsInSource && hintFor(error) is { } advice ? $" {advice}" : "";
            return $"{place}{error.Id}: {Names.Shorten(Reword(error), MaxMessageLength)}.{hint}";
        });
        var more = errors.Count > MaxErrors ? FormattableString.Invariant($"\n{errors.Count - MaxErrors} more errors follow.") : "";
        var note = ifMissing is not null && errors.Exists(error => Missing.Contains(error.Id)) ? $"\n{ifMissing}" : "";
        return new(Codes.CompilationError, string.Join('\n', lines) + more + note);
    }

    // The stock advice about assembly references does not apply to a script, and the hint replaces it.
    private static string Reword(Diagnostic error) => error.GetMessage(CultureInfo.InvariantCulture)
        .Split([" and no accessible extension method", " (are you missing"], StringSplitOptions.None)[0]
        .TrimEnd('.');
}
