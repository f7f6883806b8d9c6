namespace CadBridge.Core;

/// <summary>What the log knows about an operation id.</summary>
/// <param name="Reply">The reply as it was sent, while it is still held.</param>
internal sealed record OperationReport(string OperationId, Outcome Outcome, JournalEntry? Entry = null, Reply? Reply = null);

/// <summary>Remembers recent writes, so that a caller who lost a reply can ask what happened instead of resending.</summary>
internal sealed class OperationLog(Journal journal) : IDisposable
{
    private const int MaxFinished = 16_384;
    private const int MaxReplies = 1024;
    private const long MaxReplyBytes = 16L << 20;

    private readonly Dictionary<string, Slot> slots = [];
    private readonly Queue<string> finished = new();
    private readonly Queue<Slot> withReply = new();
    private long replyBytes;

    // What was sent before this process began may have reached an earlier one with the same instance id.
    private DateTime forgottenUpToUtc = DateTime.UtcNow;

    public Journal Journal { get; } = journal;

    public void Begin(Operation operation)
    {
        lock (slots)
        {
            if (!slots.TryAdd(operation.Id, new Slot { Running = operation }))
            {
                throw new CadException(Codes.DuplicateOperation, $"The id {operation.Id} was used before. Look it up with cad_status.");
            }
        }
    }

    public void End(Operation operation, Reply reply)
    {
        var entry = JournalEntry.Of(operation, reply.Error?.Code);
        if (operation.Plan is { Writes: true })
        {
            Journal.Append(entry);
        }

        lock (slots)
        {
            var slot = slots[operation.Id];
            (slot.Running, slot.Entry, slot.Reply) = (null, entry, reply);
            withReply.Enqueue(slot);
            replyBytes += reply.Weight;
            Retire(operation.Id);
            slot.Ended.SetResult();
        }
    }

    /// <summary>
    /// Cancels the operation if it is under way. If it never arrived, its id is spent, so that a request still in
    /// transit cannot run after "not started" has been reported.
    /// </summary>
    /// <param name="sentAtUtc">When the caller sent it: only an id newer than all that was forgotten is known not to have run.</param>
    public void Cancel(string id, DateTime? sentAtUtc)
    {
        Operation? running = null;
        lock (slots)
        {
            if (slots.TryGetValue(id, out var slot))
            {
                running = slot.Running;
            }
            else if (sentAtUtc > forgottenUpToUtc)
            {
                slots.Add(id, slot = new Slot { Entry = new JournalEntry(id, "", Outcome.NotStarted, DateTime.UtcNow) });
                slot.Ended.SetResult();
                Retire(id);
            }
        }

        running?.Cancellation.Cancel();
    }

    /// <summary>Waits a while for the operation to end. Null if neither memory nor the journal has it.</summary>
    public async Task<OperationReport?> FindAsync(string id, TimeSpan wait, CancellationToken cancellation)
    {
        Slot? slot;
        lock (slots)
        {
            slot = slots.GetValueOrDefault(id);
        }

        if (slot is null)
        {
            return Journal.Find(id) is { } entry ? new(entry.OperationId, entry.Outcome, entry) : null;
        }

        await ((Task)slot.Ended.Task).WaitAsync(wait, cancellation).ConfigureAwait(ConfigureAwaitOptions.SuppressThrowing);
        lock (slots)
        {
            return new(id, slot.Entry?.Outcome ?? Outcome.Running, slot.Entry, slot.Reply);
        }
    }

    /// <summary>Waits for what writes or is still being planned. A read has nothing to lose.</summary>
    public void AwaitWrites(TimeSpan patience)
    {
        Task[] writes;
        lock (slots)
        {
            writes = [.. slots.Values.Where(slot => slot.Running is { Plan: null or { Writes: true } }).Select(slot => slot.Ended.Task)];
        }

        Task.WaitAll(writes, patience);
    }

    public void Dispose() => Journal.Dispose();

    private void Retire(string id)
    {
        finished.Enqueue(id);
        if (finished.Count > MaxFinished && slots.Remove(finished.Dequeue(), out var oldest))
        {
            forgottenUpToUtc = oldest.Entry!.TimeUtc;
        }

        while (withReply.Count > MaxReplies || replyBytes > MaxReplyBytes)
        {
            var slot = withReply.Dequeue();
            replyBytes -= slot.Reply!.Weight;
            slot.Reply = null;
        }
    }

    private sealed class Slot
    {
        public TaskCompletionSource Ended { get; } = new(TaskCreationOptions.RunContinuationsAsynchronously);

        public Operation? Running { get; set; }

        public JournalEntry? Entry { get; set; }

        public Reply? Reply { get; set; }
    }
}
