namespace CadBridge.Core;

/// <summary>A failure meant for the caller. Its message names the cause and the next step.</summary>
/// <param name="code">One of <see cref="Codes"/>; the wire adds the host's prefix.</param>
public sealed class CadException(string code, string message, Exception? cause = null) : Exception(message, cause)
{
    public string Code { get; } = code;

    /// <summary>Set only to overrule the outcome that follows from how far the operation got.</summary>
    public Outcome? Outcome { get; init; }

    /// <summary>The index of the batch step that failed.</summary>
    public int? Step { get; private init; }

    public static CadException Invalid(string message) => new(Codes.InvalidInput, message);

    /// <summary>A name that matches nothing, with the closest names that do exist.</summary>
    public static CadException NotFound(string kind, string name, IEnumerable<string> candidates) =>
        new(Codes.NotFound, $"No {kind} is called \"{Names.Shorten(name)}\". {Names.Advice(name, candidates)}");

    /// <summary>Any failure as one for the caller, An unexpected one is said to be so, and keeps its message.</summary>
    public static CadException From(Exception error) => error switch
    {
        CadException known => known,
        OperationCanceledException => new(Codes.Cancelled, "The call was cancelled.", error),
        _ => new(
            Codes.TransactionFailed,
            "The call met something that it cannot handle, such as a damaged object. Try it on fewer objects to find which. "
            + $"Detail: {Names.Shorten(error.Message, 500)}",
            error),
    };

    /// <summary>The same failure, placed within a larger request, as in "objects[3]".</summary>
    public CadException At(string place) => new(Code, $"{place}: {Message}", InnerException) { Outcome = Outcome, Step = Step };

    internal CadException AtStep(int index, string command) =>
        new(Code, FormattableString.Invariant($"Step {index} ({Names.Shorten(command)}): {Message}"), InnerException)
        {
            Outcome = Outcome,
            Step = index,
        };
}
