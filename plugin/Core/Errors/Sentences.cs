namespace CadBridge.Core;

public static class Sentences
{
    /// <summary>Those that are not null, as one text. Null if there are none.</summary>
    public static string? Join(params string?[] sentences) =>
        string.Join(' ', sentences.OfType<string>()) is { Length: > 0 } text ? text : null;
}
