using System.Text.RegularExpressions;

namespace CadBridge.Core;

/// <summary>Refuses a second write under the same key. A key is freed only when its write left nothing behind.</summary>
internal sealed partial class IdempotencyLedger
{
    public const int KeptKeys = 256;

    private readonly Dictionary<string, Entry> entries = [];
    private readonly Queue<string> completed = new();

    public void Reserve(string key, string binding, string operationId)
    {
        if (!ValidKey().IsMatch(key))
        {
            throw CadException.Invalid("idempotencyKey must be 1 to 128 letters, digits and the signs . _ : -");
        }

        lock (entries)
        {
            if (entries.TryGetValue(key, out var earlier))
            {
                throw Refusal(earlier, binding);
            }

            entries.Add(key, new Entry(binding, operationId, Outcome.Running));
        }
    }

    public void Settle(string key, Outcome outcome)
    {
        lock (entries)
        {
            if (outcome is Outcome.NotStarted or Outcome.RolledBack)
            {
                entries.Remove(key);
                return;
            }

            entries[key] = entries[key] with { Outcome = outcome };
            completed.Enqueue(key);
            if (completed.Count > KeptKeys)
            {
                entries.Remove(completed.Dequeue());
            }
        }
    }

    public string? OperationIdOf(string key)
    {
        lock (entries)
        {
            return entries.GetValueOrDefault(key)?.OperationId;
        }
    }

    private static CadException Refusal(Entry earlier, string binding) => earlier switch
    {
        _ when earlier.Binding != binding => new(
            Codes.IdempotencyConflict,
            $"This idempotencyKey belongs to a different write ({earlier.OperationId}). Use a new key for new work."),
        { Outcome: Outcome.Running } => new(
            Codes.IdempotencyInProgress, $"This write is already under way as {earlier.OperationId}. Wait for it with cad_status."),
        { Outcome: Outcome.Committed } => new(
            Codes.IdempotencyCompleted, $"This write was already committed as {earlier.OperationId}. Do not send it again."),
        _ => new(
            Codes.IdempotencyCompleted,
            $"This write already ran as {earlier.OperationId} and may have left changes. Inspect the document."),
    };

    [GeneratedRegex(@"\A[A-Za-z0-9._:-]{1,128}\z")]
    private static partial Regex ValidKey();

    private sealed record Entry(string Binding, string OperationId, Outcome Outcome);
}
