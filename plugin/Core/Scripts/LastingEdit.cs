namespace CadBridge.Core;

/// <summary>A kind of change that the host's rollback does not take back.</summary>
/// <param name="Subject">What is changed, in the plural, as messages name it.</param>
/// <param name="Calls">How the full names of the methods and setters that make it begin, as in "Space.Type.set_".</param>
/// <param name="Creator">A call that makes a new such object, which a rollback removes along with its changes.</param>
public sealed record LastingEdit(string Subject, IReadOnlyList<string> Calls, string? Creator = null)
{
    private static readonly string[] LateBound =
    [
        "Microsoft.CSharp.RuntimeBinder.",
        "System.Reflection.MethodBase.Invoke",
        "System.Reflection.PropertyInfo.SetValue",
        "System.Type.InvokeMember",
    ];

    /// <summary>Also true of a script whose calls are known only when it runs.</summary>
    public bool MayBeMadeBy(CompiledScript script) => CallIn(script, Calls.Concat(LateBound)) is not null;

    /// <summary>Throws for a script that makes this change and would then be rolled back.</summary>
    /// <param name="isShipped">Only a shipped skill is known to change nothing but the object that it creates.</param>
    public void RefuseIn(CompiledScript script, bool isShipped)
    {
        var changesOnlyItsOwn = isShipped && Creator is not null && script.Calls.Contains(Creator);
        if (!changesOnlyItsOwn && CallIn(script, Calls) is { } call)
        {
            throw new CadException(
                Codes.SandboxViolation,
                $"{call} is refused in a query or a preview, because a rollback does not restore {Subject}. "
                + "Send it as a write with backup, and return the old values.");
        }
    }

    private static string? CallIn(CompiledScript script, IEnumerable<string> beginnings) =>
        script.Calls.FirstOrDefault(call => beginnings.Any(beginning => call.StartsWith(beginning, StringComparison.Ordinal)));
}
