using System.Text.Json.Nodes;

namespace CadBridge.Civil3D;

/// <summary>One call's use of a drawing: lock, transact, commit or roll back, and only then save.</summary>
/// <param name="readState">Null for a host whose rollback restores everything.</param>
public sealed class DrawingCall(IDrawing drawing, SaveSettler settler, bool watchEdits, StateReader? readState = null) : IHostDocument
{
    private readonly int dbmodBefore = drawing.Dbmod;
    private readonly List<StateWatch> watches = [];
    private int? leftBehind;

    public DocumentIdentity Identity => drawing.File.Identity;

    public string FilePath => drawing.File.Path;

    public bool HasUnsavedChanges => drawing.Dbmod != 0;

    public object? GetService(Type serviceType) => drawing.GetService(serviceType);

    public void Transact(string undoName, Access access, Func<ITransaction, bool> body)
    {
        using var documentLock = drawing.LockDocument();
        using var tracker = new ChangeTracker(drawing, watchEdits && access == Access.Write);
        var depth = drawing.OpenTransactions;
        drawing.StartTransaction();
        try
        {
            // The script gets an inner one, so that its own Commit cannot make a query or a preview permanent.
            drawing.StartTransaction();
            if (body(tracker) && access == Access.Write)
            {
                settler.Interrupt();
                EndTransactions(depth, commit: true);
                return;
            }
        }
        catch (Exception failure)
        {
            RollBack(depth, tracker, failure);
            throw;
        }

        RollBack(depth, tracker, failure: null);
    }

    public void Watch(LastingEdit edit)
    {
        if (readState is not null)
        {
            watches.Add(new StateWatch(edit, readState));
        }
    }

    public void RequireSavable() => drawing.File.RequireSavable();

    public void Save()
    {
        drawing.Save(FilePath);
        settler.Saved(drawing.File);
    }

    public Task SettleAsync(JsonObject receipt, Func<Action, Task> later) => settler.SettleAsync(receipt, later);

    public void Annotate(JsonObject receipt)
    {
        receipt["dbmodBefore"] = dbmodBefore;
        receipt["dbmodAfter"] = drawing.Dbmod;
        if (leftBehind is { } count && receipt["changes"] is JsonObject changes)
        {
            changes["leftAfterPreview"] = count;
        }
    }

    private void EndTransactions(int depth, bool commit)
    {
        for (var open = drawing.OpenTransactions; open > depth; open--)
        {
            drawing.EndTransaction(commit);
        }
    }

    private void RollBack(int depth, ChangeTracker tracker, Exception? failure)
    {
        if (drawing.OpenTransactions <= depth)
        {
            throw new CadException(
                Codes.RollbackFailed, "The call's outer transaction had already ended, so its changes may have stayed. Check the drawing.");
        }

        try
        {
            EndTransactions(depth, commit: false);
        }
        catch (Exception error)
        {
            throw new CadException(
                Codes.RollbackFailed, $"Civil 3D could not take the change back: {error.Message} Check the drawing.", error);
        }

        leftBehind = Inspect(() => tracker.Additions().Count());
        RequireRestored(failure);

        // A rolled-back creation still sets DBMOD, and the next requireClean would mistake that for the user's work.
        if (dbmodBefore == 0 && leftBehind == 0 && tracker.ScansEveryAddition && drawing.Dbmod != 0)
        {
            drawing.ClearDbmod();
        }
    }

    private void RequireRestored(Exception? failure)
    {
        string[] remains = [.. watches.Select(watch => Inspect(watch.Remains)).OfType<string>()];
        if (remains.Length > 0)
        {
            var cause = failure is null ? "" : $"{failure.Message}\n";
            throw new CadException(
                Codes.RollbackFailed, $"{cause}{string.Join("\n", remains)}\nCheck these and put them back before saving.", failure);
        }
    }

    private T Inspect<T>(Func<T> read)
    {
        drawing.StartTransaction();
        try
        {
            return read();
        }
        finally
        {
            drawing.EndTransaction(commit: true);
        }
    }
}
