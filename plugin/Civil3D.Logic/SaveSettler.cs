using System.Text.Json.Nodes;

namespace CadBridge.Civil3D;

/// <summary>
/// Dependent objects update for up to a second after a save, and mark the drawing as changed again. This waits for
/// them with the main thread free, and saves what they changed.
/// </summary>
public sealed class SaveSettler(Func<IDrawing?> activeDrawing, TimeSpan pause)
{
    public const int MaxExtraSaves = 3;

    private volatile SavedState? lastSave;

    public void Saved(DrawingFile file) => lastSave = new SavedState(file.Identity);

    /// <summary>Another write is about to commit. It did not ask for the earlier save, so that one must not repeat.</summary>
    public void Interrupt() => lastSave = null;

    /// <summary>Never throws: the first save stands, and the receipt says how far the rest got.</summary>
    public async Task SettleAsync(JsonObject receipt, Func<Action, Task> later)
    {
        var save = lastSave;
        var report = new JsonObject
        {
            ["clean"] = false,
            ["checks"] = 0,
            ["extraSaves"] = 0,
            ["dbmodAfterFirstSave"] = receipt["dbmodAfter"]?.DeepClone(),
        };
        receipt["saveSettle"] = report;
        try
        {
            var again = true;
            for (var check = 1; again; check++)
            {
                await Task.Delay(pause);
                await later(() => again = Check(save, check, receipt, report));
            }
        }
        catch (Exception error)
        {
            report["stopped"] = error.Message;
        }
    }

    // Each save turns the file before it into the .bak. Only the first save's .bak is free of the change, so that one is kept.
    private static void SaveKeepingBackup(IDrawing drawing)
    {
        var path = drawing.File.Path;
        var backup = Path.ChangeExtension(path, ".bak");
        if (!File.Exists(backup))
        {
            drawing.Save(path);
            return;
        }

        var aside = Path.ChangeExtension(path, $".{Guid.NewGuid().ToString("N")[..8]}.bak");
        File.Move(backup, aside);
        try
        {
            drawing.Save(path);
        }
        finally
        {
            File.Move(aside, backup, overwrite: true);
        }
    }

    private bool Check(SavedState? save, int check, JsonObject receipt, JsonObject report)
    {
        if (save is null || save != lastSave)
        {
            report["stopped"] = "Another write followed the save.";
            return false;
        }

        if (activeDrawing() is not { } drawing || drawing.File.Identity != save.Identity)
        {
            report["stopped"] = "The drawing is no longer the active one.";
            return false;
        }

        var dbmod = drawing.Dbmod;
        (receipt["dbmodAfter"], report["checks"], report["clean"]) = (dbmod, check, dbmod == 0);
        if (dbmod == 0 || check > MaxExtraSaves)
        {
            return false;
        }

        SaveKeepingBackup(drawing);
        var file = new FileInfo(drawing.File.Path);
        (report["extraSaves"], receipt["dbmodAfter"]) = (check, drawing.Dbmod);
        (receipt["fileLastWriteUtc"], receipt["fileBytes"]) = (file.LastWriteTimeUtc, file.Length);
        return true;
    }

    // A class, so that two saves of one drawing differ.
    private sealed class SavedState(DocumentIdentity identity)
    {
        public DocumentIdentity Identity { get; } = identity;
    }
}
