using System.Collections.Concurrent;

namespace CadBridge.Core.Tests;

/// <summary>The smallest host there can be: its document is a list of notes, and it has a real main thread.</summary>
[HandlersIn(typeof(NotebookCommands))]
public sealed class NotebookHost : ICadHost, IMainThread, IHostDocument, ITransaction, IDisposable
{
    private readonly BlockingCollection<Action> posted = [];
    private int countAtStart;

    public NotebookHost()
    {
        var thread = new Thread(() =>
        {
            foreach (var action in posted.GetConsumingEnumerable())
            {
                Free.Wait();
                action();
            }
        })
        { IsBackground = true };
        thread.Start();
        MainThreadId = thread.ManagedThreadId;
    }

    public int MainThreadId { get; }

    /// <summary>Reset it to stand for a dialog that holds the main thread.</summary>
    public ManualResetEventSlim Free { get; } = new(true);

    /// <summary>Set by the "hold" command when it has started.</summary>
    public SemaphoreSlim Holding { get; } = new(0);

    public ManualResetEventSlim Release { get; } = new(false);

    public List<Note> Notes { get; } = [];

    public List<string> UndoSteps { get; } = [];

    public Exception? SaveFault { get; set; }

    public bool RollbackFails { get; set; }

    public ScriptProfile? Scripts { get; set; }

    public int ProfileRequests { get; private set; }

    public HostKind Kind { get; } = new("rhino", CopiesShareFingerprint: false);

    public string Product => "Notebook";

    public IMainThread MainThread => this;

    public DocumentIdentity? ActiveDocument { get; set; } = new("", Guid.NewGuid());

    public DocumentIdentity Identity => ActiveDocument!;

    public bool HasUnsavedChanges => Notes.Count > 0;

    public string? BlockedBy => Free.IsSet ? null : "a dialog is open";

    public IHostDocument? OpenActiveDocument() => ActiveDocument is null ? null : this;

    public object? GetService(Type serviceType)
    {
        if (serviceType == typeof(ScriptProfile))
        {
            ProfileRequests++;
            return Scripts;
        }

        return serviceType == typeof(NotebookHost) ? this : null;
    }

    public Task RunAsync(MainThreadJob job)
    {
        var done = new TaskCompletionSource(TaskCreationOptions.RunContinuationsAsynchronously);
        posted.Add(() =>
        {
            job.TryRun();
            done.SetResult();
        });
        return done.Task;
    }

    /// <summary>Waits until the main thread has dealt with all that was posted to it.</summary>
    public Task DrainAsync() => RunAsync(new MainThreadJob("drain", Access.Read, () => { }));

    public void Transact(string undoName, Access access, Func<ITransaction, bool> body)
    {
        countAtStart = Notes.Count;
        var keep = false;
        try
        {
            keep = body(this);
        }
        finally
        {
            End(undoName, keep);
        }
    }

    public ChangeSet Changes(int maxItems)
    {
        ChangeGroup Group(IReadOnlyCollection<Note> notes) =>
            ChangeGroup.Of(notes, maxItems, _ => "note", note => new("note", note.Id.ToString(), note.Text, null));
        return new(Group(Notes[countAtStart..]), Group([]), Group([]));
    }

    public void RequireSavable()
    {
        if (Identity.DatabaseFilename.Length == 0)
        {
            throw new CadException(Codes.SavePathRequired, "Save it first.");
        }
    }

    public void Save() =>
        File.WriteAllLines(Identity.DatabaseFilename, SaveFault is null ? Notes.Select(note => note.Text) : throw SaveFault);

    public void Dispose()
    {
        Free.Set();
        Release.Set();
    }

    private void End(string undoName, bool keep)
    {
        if (keep)
        {
            UndoSteps.Add(undoName);
        }
        else if (RollbackFails)
        {
            throw new CadException(Codes.RollbackFailed, "The undo did not take.");
        }
        else
        {
            Notes.RemoveRange(countAtStart, Notes.Count - countAtStart);
        }
    }
}

public sealed record Note(Guid Id, string Text);
