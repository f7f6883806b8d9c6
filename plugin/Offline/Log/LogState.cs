using CadBridge.Core;

namespace CadBridge.Offline;

/// <summary>Where a document stands after some records of its log.</summary>
/// <param name="File">The document's file, as last read or saved.</param>
internal sealed record LogState(FileStamp File, long State = 0, long SavedState = 0, int EditsSinceSave = 0, int Edits = 0)
{
    public bool HasUnsavedChanges => State != SavedState;

    /// <summary>A save that was begun by the last record, and may or may not have replaced the file.</summary>
    private FileStamp? Saving { get; init; }

    public LogState After(LogRecord record) => record.Kind switch
    {
        RecordKind.Edit => this with { State = record.State, EditsSinceSave = EditsSinceSave + 1, Edits = Edits + 1, Saving = null },
        RecordKind.Saving => this with { Saving = record.Stamp },
        _ => SavedAs(record.Stamp),
    };

    /// <summary>Looks at the disk to learn how a save ended that the host did not live to record.</summary>
    public LogState Settled() => Saving is not null && FileStamp.Of(Saving.Path) == Saving ? SavedAs(Saving) : this with { Saving = null };

    private LogState SavedAs(FileStamp file) => new(file, State, SavedState: State, EditsSinceSave: 0, Edits);
}
