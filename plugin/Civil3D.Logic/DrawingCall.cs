using System.Text.Json.Nodes;

namespace CadBridge.Civil3D;

/// <summary>One call's use of a drawing: lock, transact, commit or roll back, and only then save.</summary>
public sealed class DrawingCall(IDrawing drawing, SaveSettler settler, bool watchEdits) : IHostDocument
{
    private readonly int dbmodBefore = drawing.Dbmod;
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
        catch
        {
            RollBack(depth, tracker);
            throw;
        }

        RollBack(depth, tracker);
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

    private void RollBack(int depth, ChangeTracker tracker)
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

        leftBehind = CountAdditions(tracker);

        // A rolled-back creation still sets DBMOD, and the next requireClean would mistake that for the user's work.
        if (dbmodBefore == 0 && leftBehind == 0 && tracker.ScansEveryAddition && drawing.Dbmod != 0)
        {
            drawing.ClearDbmod();
        }
    }

    private int CountAdditions(ChangeTracker tracker)
    {
        drawing.StartTransaction();
        try
        {
            return tracker.Additions().Count();
        }
        finally
        {
            drawing.EndTransaction(commit: true);
        }
    }
}
