using System.Diagnostics;
using System.Globalization;
using System.Text;
using System.Text.Json;

namespace CadBridge.Core;

/// <summary>One run of a script on the main thread: guarded, with its output captured and its failure explained.</summary>
public sealed class ScriptRun(ScriptProfile profile, CompiledScript script, IReadOnlyDictionary<string, JsonElement>? arguments = null)
{
    private const int PrintedInErrors = 4_000;

    // Room for a skill to name hundreds of failed items.
    private const int MaxMessageCharacters = 15_000;

    /// <summary>What a skill throws itself is worded for its caller, who has no use for a type or a line.</summary>
    public bool IsSkill { get; init; }

    /// <param name="finish">Takes the value and what was printed. It is guarded too, since a lazy value still runs the
    /// script's code.</param>
    public T Execute<T>(CommandContext context, Func<object?, StringBuilder, T> finish)
    {
        var body = script.Load();
        var globals = profile.CreateGlobals(context);
        using var guard = new ScriptGuard(profile.MemoryLimit, context.Cancellation);
        using var files = new ScriptFiles(() => context.Document?.FilePath ?? "");
        using var interruption = new Interruption(context.Cancellation);
        using var values = new ScriptArguments(arguments, context.Json);
        using var console = new ConsoleCapture(globals.Printed);
        var culture = CultureInfo.CurrentCulture;
        Exception failure;
        try
        {
            CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
            var result = finish(body(globals), globals.Printed);
            return guard.Reason is null ? result : throw guard.Reason;
        }
        catch (Exception error)
        {
            failure = error;
        }
        finally
        {
            CultureInfo.CurrentCulture = culture;
        }

        // Explained only after the handler has ended: until then a recursion's frames still fill the stack.
        throw Explain(failure, guard.Reason, globals.Printed);
    }

    private CadException Explain(Exception error, CadException? stop, StringBuilder printed)
    {
        var place = LineOf(error) is { } line ? FormattableString.Invariant($" at line {line}") : "";
        var (code, message) = (stop, error) switch
        {
            (not null, _) => (stop.Code, $"{stop.Message}{place}."),
            (_, CadException known) => (known.Code, place.Length == 0 || IsSkill ? known.Message : $"Failed{place}: {known.Message}"),
            (_, ArgumentException or InvalidOperationException) when IsSkill && IsWordedForUsers(error) => (Codes.TransactionFailed, Describe(error)),
            _ => (Codes.TransactionFailed, $"{error.GetType().Name}{place}: {Describe(error)}"),
        };
        var start = Math.Max(0, printed.Length - PrintedInErrors);
        var tail = printed.Length == 0 ? "" : $"\nPrinted:\n{(start > 0 ? "..." : "")}{printed.ToString(start, printed.Length - start)}";
        return new(code, message + tail, stop ?? error) { Outcome = (error as CadException)?.Outcome };
    }

    // Thrown by the skill itself, or as a type of ours, such as the civil geometry's.
    private static bool IsWordedForUsers(Exception error) =>
        error.TargetSite?.Module.Assembly.IsCollectible == true
        || error.GetType().Namespace?.StartsWith(nameof(CadBridge), StringComparison.Ordinal) == true;

    private static string Describe(Exception error) => Names.Shorten(
        error.GetBaseException() is var root && root != error
            ? $"{error.Message} Caused by {root.GetType().Name}: {root.Message}"
            : error.Message,
        MaxMessageCharacters);

    // The innermost frame of the script, whose assembly is the only collectible one with symbols on this stack.
    private static int? LineOf(Exception error) =>
        (error.InnerException is { } inner ? LineOf(inner) : null)
        ?? new StackTrace(error, fNeedFileInfo: true).GetFrames()
            .FirstOrDefault(frame => frame.GetFileLineNumber() > 0 && frame.GetMethod()?.Module.Assembly.IsCollectible == true)
            ?.GetFileLineNumber();
}
