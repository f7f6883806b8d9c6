using System.Text.Json.Nodes;

namespace CadBridge.Modeling;

/// <summary>What lies around the model and outside any transaction: history, files and windows.</summary>
internal interface IWorkspace
{
    bool HasUnsavedChanges { get; }

    /// <summary>The active viewport's name and camera, where the host has one.</summary>
    object? ActiveView => null;

    int? GrasshopperDefinitionCount => null;

    /// <summary>Takes back one step. False when there is none.</summary>
    bool Undo();

    bool Redo();

    /// <summary>Writes the model to a path that the caller may replace. Unless it is a copy, the document then lives there.</summary>
    SavedFile Save(string path, bool asCopy);

    /// <summary>Makes an existing file the active document. The caller has accepted the loss of unsaved work.</summary>
    void Open(string path);
}

/// <param name="Version">The 3dm version written, such as 8.</param>
/// <param name="Note">Set when that is not the version the file had.</param>
internal sealed record SavedFile(int Version, string? BackupPath = null, string? Note = null)
{
    /// <summary>Says in the receipt of a script that saved, as save_document does, when the file's version changed.</summary>
    public void Annotate(JsonObject receipt)
    {
        if (Note is not null && (bool?)receipt["saved"] == true)
        {
            receipt["saveNote"] = BackupPath is null ? Note : $"{Note} Backup: {BackupPath}";
        }
    }
}
