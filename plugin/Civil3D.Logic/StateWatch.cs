namespace CadBridge.Civil3D;

/// <summary>Remembers the state that a rollback may fail to restore, to tell afterwards whether it did.</summary>
internal sealed class StateWatch
{
    private const int MaxReportCharacters = 15_000;

    private readonly LastingEdit kind;
    private readonly StateReader read;
    private readonly IReadOnlyDictionary<string, string>? before;

    public StateWatch(LastingEdit kind, StateReader read)
    {
        (this.kind, this.read) = (kind, read);
        before = TryRead();
    }

    /// <summary>What differs from the start, with the old values, or null when all is as it was.</summary>
    public string? Remains()
    {
        if (before is null || TryRead() is not { } after)
        {
            return $"A rollback may not restore {kind.Subject}, and they could not be read to check.";
        }

        string[] changed = [.. before
            .Where(entry => after.GetValueOrDefault(entry.Key) != entry.Value)
            .Select(entry => $"{entry.Key} was: {entry.Value}")];
        return changed.Length == 0
            ? null
            : $"The rollback did not restore {kind.Subject}. {Names.Shorten(string.Join("\n", changed), MaxReportCharacters)}";
    }

    private IReadOnlyDictionary<string, string>? TryRead()
    {
        try
        {
            return read(kind);
        }
        catch (Exception)
        {
            // One broken object must not block a write. It only leaves a rollback unconfirmed.
            return null;
        }
    }
}
