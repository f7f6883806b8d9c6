namespace CadBridge.Live;

/// <summary>Opening and saving, judged by where Rhino's active document is afterwards rather than by what Rhino answers.</summary>
public sealed class DocumentSwitch(IDocuments documents)
{
    private OpenDocument Active => documents.Active ?? throw new CadException(Codes.NoDrawing, "Rhino has no document open.");

    /// <summary>Makes the file's contents the active document. The caller has accepted the loss of unsaved work.</summary>
    public void Open(string path)
    {
        var holder = documents.All.FirstOrDefault(document => FilePaths.AreSame(document.Path, path));
        if (holder is null)
        {
            SwitchTo(path);
        }
        else if (holder.Serial != Active.Serial)
        {
            throw new CadException(
                Codes.Unsupported, $"\"{path}\" is open in another Rhino window. Ask the user to bring that window to the front.");
        }
        else if (holder.Modified)
        {
            Reload(path);
        }
    }

    /// <summary>Gives a note for the caller if Rhino had to be taken to the new file by another way.</summary>
    public string? Save(uint serial, string path, bool asCopy)
    {
        var before = Find(serial);
        var written = documents.Write(serial, path, rename: !asCopy);
        var livesThere = FilePaths.AreSame(before.Path, path) || Find(serial).Path != before.Path;
        documents.SetModified(serial, before.Modified && (asCopy || !written || !livesThere));
        if (!written)
        {
            throw new CadException(
                Codes.SaveFailed,
                $"Rhino could not write \"{path}\". Check the folder, the free space and the licence, or choose another path.");
        }

        return asCopy || livesThere ? null : MoveInto(path, before);
    }

    private OpenDocument Find(uint serial) => documents.All.FirstOrDefault(document => document.Serial == serial)
        ?? throw new CadException(Codes.SaveFailed, "The document was closed before it could be saved.");

    // Rhino for Mac can keep the old path, where the next save would replace the wrong file.
    private string MoveInto(string path, OpenDocument left)
    {
        var oldName = left.Path.Length > 0 ? $"\"{left.Path}\"" : "untitled";
        try
        {
            Open(path);
            return $"Rhino kept the document's old name, so the new file was opened in its place. Any window of {oldName} can be closed.";
        }
        catch (CadException failure)
        {
            throw new CadException(
                Codes.SaveFailed,
                $"\"{path}\" is written, but Rhino's document is still {oldName}, where a save without a path would go. {failure.Message}",
                failure)
            {
                Outcome = Outcome.Committed,
            };
        }
    }

    // Rhino does not read a file that it has open, so the way back to it leads through another.
    private void Reload(string path)
    {
        if (!documents.HoldsOnlyOne)
        {
            throw new CadException(
                Codes.Unsupported,
                "That file is open with unsaved changes, and Rhino for Mac cannot reopen it. Ask the user to revert or close it.");
        }

        using var scratch = new ScratchFolder();
        var empty = scratch.PathOf("empty.3dm");
        if (!documents.WriteEmptyModel(empty))
        {
            throw new CadException(Codes.FileError, $"Reopening needs the temporary file \"{empty}\", which cannot be written.");
        }

        SwitchTo(empty);
        try
        {
            SwitchTo(path);
        }
        catch (CadException failure)
        {
            throw new CadException(failure.Code, $"The changes are discarded, and an empty model is open. {failure.Message}", failure)
            {
                Outcome = Outcome.Unknown,
            };
        }
    }

    private void SwitchTo(string path)
    {
        // Rhino would ask in a dialog about the changes of a document that it replaces.
        var before = Active;
        documents.SetModified(before.Serial, before.Modified && !documents.HoldsOnlyOne);
        var opened = documents.Open(path);
        var after = documents.Active;
        if (after is { Path.Length: > 0 } && after.Path != before.Path)
        {
            return;
        }

        var stayed = after?.Serial == before.Serial;
        if (stayed)
        {
            documents.SetModified(before.Serial, before.Modified);
        }

        var reason = opened
            ? $"Rhino has not switched to \"{path}\". Check the active document with cad_status before changing it."
            : $"Rhino could not open \"{path}\". It may be damaged, or from a newer Rhino.";
        throw new CadException(Codes.FileError, reason) { Outcome = stayed && !opened ? Outcome.NotStarted : Outcome.Unknown };
    }
}
