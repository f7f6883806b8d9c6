using CadBridge.Core;
using CadBridge.Modeling;

namespace CadBridge.Headless;

/// <summary>Every edit with its inverse. Rollback, undo and redo cost what the edits did, whatever the model's size.</summary>
internal sealed class ChangeLog
{
    public const int MaxSteps = 1000;

    // Bounds the memory that history holds. The newest step stays whatever its size.
    private const int MaxEdits = 500_000;

    private readonly LinkedList<Step> done = [];
    private readonly Stack<Step> undone = [];
    private OpenStep? open;
    private int editCount;
    private long lastState;

    /// <summary>Names the model's contents: undo and redo bring back the number that goes with them.</summary>
    public long State { get; private set; }

    /// <summary>Told of each step, undo and redo, with the state that it leads to. If this throws, the model stays as it was.</summary>
    public Action<IReadOnlyList<EditEntry>, long>? BeforeCommit { get; set; }

    /// <summary>Where the open transaction's changes to objects are reported.</summary>
    public ObjectChanges Changes => Open.Changes;

    private OpenStep Open => open ?? throw new InvalidOperationException("The model can be changed only during a call.");

    public void Transact(ObjectChanges changes, Func<ITransaction, bool> body)
    {
        var step = open = new(changes, [], [], []);
        var keep = false;
        try
        {
            var wanted = body(changes);
            if (wanted && step.Edits.Count > 0)
            {
                BeforeCommit?.Invoke(step.Entries, lastState + 1);
            }

            keep = wanted;
        }
        finally
        {
            open = null;
            if (!keep)
            {
                Revert(step.Edits);
                Revert(step.Transient);
            }
            else if (step.Edits.Count > 0)
            {
                Commit(step.Edits);
            }
        }
    }

    /// <summary>Makes an edit and records it. Neither action may fail.</summary>
    /// <param name="entry">The edit as the edit log holds it. Replaying that must make exactly this one edit again.</param>
    /// <param name="tableKey">What a receipt counts, when the edit is not to an object.</param>
    public void Apply(Action redo, Action undo, EditEntry entry, object? tableKey = null)
    {
        Open.Edits.Add(new(redo, undo));
        Open.Entries.Add(entry);
        redo();
        if (tableKey is not null)
        {
            Changes.TableChanged(tableKey);
        }
    }

    /// <summary>Makes a change that a rollback takes back but that is no undo step, as selecting is in Rhino.</summary>
    public void ApplyTransient(Action redo, Action undo)
    {
        Open.Transient.Add(new(redo, undo));
        redo();
    }

    public bool Undo()
    {
        if (done.Last?.Value is not { } step)
        {
            return false;
        }

        BeforeCommit?.Invoke([log => log.Begin(EditKind.Undo)], step.Before);
        Revert(step.Edits);
        done.RemoveLast();
        undone.Push(step);
        State = step.Before;
        return true;
    }

    public bool Redo()
    {
        if (!undone.TryPeek(out var step))
        {
            return false;
        }

        BeforeCommit?.Invoke([log => log.Begin(EditKind.Redo)], step.After);
        step.Edits.ForEach(edit => edit.Redo());
        done.AddLast(undone.Pop());
        State = step.After;
        return true;
    }

    private static void Revert(List<Edit> edits)
    {
        for (var index = edits.Count - 1; index >= 0; index--)
        {
            edits[index].Undo();
        }
    }

    private void Commit(List<Edit> edits)
    {
        editCount += edits.Count - undone.Sum(step => step.Edits.Count);
        undone.Clear();
        done.AddLast(new Step(edits, State, ++lastState));
        State = lastState;
        while (done.Count > MaxSteps || (editCount > MaxEdits && done.Count > 1))
        {
            editCount -= done.First!.Value.Edits.Count;
            done.RemoveFirst();
        }
    }

    private readonly record struct Edit(Action Redo, Action Undo);

    private sealed record Step(List<Edit> Edits, long Before, long After);

    private sealed record OpenStep(ObjectChanges Changes, List<Edit> Edits, List<EditEntry> Entries, List<Edit> Transient);
}
