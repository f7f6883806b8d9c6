namespace CadBridge.Live.Tests;

/// <summary>Ways in which a host's undo history can let a transaction down.</summary>
[Flags]
public enum Quirks
{
    None = 0,
    SilentPurge = 1,
    UndoDoesNothing = 2,
    RefusesUndoActions = 4,
    DiscardsLargeRecords = 8,
    AnotherPluginEdits = 16,
    AnotherPluginOpensAnEmptyRecord = 32,
    All = 63,
}

/// <summary>A document of named things whose history drops empty records, and starts with a step of the user's.</summary>
internal sealed class History : IUndoStack, IDocumentWatch
{
    public const string UsersWall = "user's wall";

    private readonly Quirks quirks;
    private readonly Stack<List<Action>> undo = [];
    private readonly Stack<List<Action>> redo = [];
    private readonly Queue<Action> afterStep = [];
    private List<Action>? open;
    private bool playing;
    private uint lastRecord;
    private Action<UndoSignal, uint>? listeners;

    public History(Quirks quirks = Quirks.None)
    {
        foreach (var thing in new[] { UsersWall, "user's undone door" })
        {
            var record = BeginRecord();
            Add(thing);
            EndRecord(record);
        }

        Undo();
        (this.quirks, SawChange, ModifiedFlag) = (quirks, false, false);
    }

    public HashSet<string> Things { get; } = [];

    public double Tolerance { get; set; } = 0.01;

    public string CurrentLayer { get; set; } = "Default";

    public bool UndoEnabled { get; set; } = true;

    /// <summary>How every command ends without running, if set.</summary>
    public CommandEnding? CommandRefusal { get; set; }

    public bool ModifiedFlag { get; private set; }

    public bool InCommand { get; private set; }

    public int RedoCount => redo.Count;

    public bool SawChange { get; private set; }

    public uint CurrentRecord { get; private set; }

    public bool KeepsNewestRecord => !quirks.HasFlag(Quirks.DiscardsLargeRecords);

    public void Add(string thing, bool seen = true) => Toggle(thing, seen);

    public void Run(Func<bool> body, CodeKinds runs = CodeKinds.None) => new UndoTransaction(this, this, Snapshots).Run(runs, body);

    public IReadOnlyList<Snapshot> Snapshots() =>
    [
        Snapshot.Of("tolerance", () => Tolerance, value => Set(() => Tolerance = value)) with { Undoable = true },
        Snapshot.Of(
            "current layer", () => CurrentLayer, value => Set(() => CurrentLayer = value)) with { Undoable = true, RestoredFirst = true },
    ];

    public uint BeginRecord()
    {
        if (!UndoEnabled || open is not null)
        {
            return 0;
        }

        (open, CurrentRecord) = ([], ++lastRecord);
        listeners?.Invoke(UndoSignal.RecordBegun, CurrentRecord);
        return CurrentRecord;
    }

    public void EndRecord(uint record)
    {
        if (record == 0 || record != CurrentRecord)
        {
            return;
        }

        var edited = Close();
        if (edited && quirks.HasFlag(Quirks.AnotherPluginEdits) && BeginRecord() != 0)
        {
            Add("other plugin's label");
            Close();
        }

        if (quirks.HasFlag(Quirks.AnotherPluginOpensAnEmptyRecord) && BeginRecord() != 0)
        {
            Close();
        }
    }

    public CommandEnding RunInCommand(Action body)
    {
        if (CommandRefusal is { } refusal)
        {
            return refusal;
        }

        var record = BeginRecord();
        InCommand = true;
        body();
        InCommand = false;
        EndRecord(record);
        return CommandEnding.Succeeded;
    }

    public bool AddUndoAction(Action action)
    {
        var accepted = open is not null && !quirks.HasFlag(Quirks.RefusesUndoActions);
        if (accepted)
        {
            open!.Add(action);
        }

        return accepted;
    }

    public void AfterStep(Action change) => afterStep.Enqueue(change);

    public CommandEnding Undo() => CommandRefusal ?? Play(undo, redo, UndoSignal.Undone);

    public CommandEnding Redo() => CommandRefusal ?? Play(redo, undo, UndoSignal.Redone);

    public void ClearRedo() => redo.Clear();

    public void Listen(Action<UndoSignal, uint> listener, Action work)
    {
        listeners += listener;
        work();
        listeners -= listener;
    }

    public string? Difference() => Things.Contains("stuck") ? "something stayed" : null;

    public void RestoreModifiedFlag() => ModifiedFlag = false;

    private void Set(Action setting)
    {
        Assert.False(playing, "An undo action changed the document.");
        setting();
    }

    private void Toggle(string thing, bool seen)
    {
        if (thing != CurrentLayer && thing != "stuck" && Things.Remove(thing))
        {
            ModifiedFlag = true;
        }
        else
        {
            ModifiedFlag |= Things.Add(thing);
        }

        SawChange |= seen;
        open?.Add(() => Toggle(thing, seen));
    }

    private bool Close()
    {
        var (record, actions) = (CurrentRecord, open!);
        (open, CurrentRecord) = (null, 0);
        if (actions.Count > 0)
        {
            redo.Clear();
            undo.Push(actions);
        }

        // A history that is over its memory limit is culled from its oldest step on.
        var culled = actions.Count > 0 && quirks.HasFlag(Quirks.DiscardsLargeRecords);
        if (culled)
        {
            undo.Clear();
        }

        if ((actions.Count == 0 || culled) && !quirks.HasFlag(Quirks.SilentPurge))
        {
            listeners?.Invoke(UndoSignal.RecordPurged, record);
        }

        return actions.Count > 0;
    }

    private CommandEnding Play(Stack<List<Action>> from, Stack<List<Action>> to, UndoSignal signal)
    {
        Assert.Null(open);
        if (quirks.HasFlag(Quirks.UndoDoesNothing) || !from.TryPop(out var actions))
        {
            return CommandEnding.Succeeded;
        }

        (open, playing) = ([], true);
        Enumerable.Reverse(actions).ToList().ForEach(action => action());
        to.Push(open);
        (open, playing) = (null, false);
        listeners?.Invoke(signal, 0);
        while (afterStep.TryDequeue(out var change))
        {
            change();
        }

        return CommandEnding.Succeeded;
    }
}
