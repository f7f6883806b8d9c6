using System.Globalization;
using Autodesk.AutoCAD.ApplicationServices;
using Autodesk.AutoCAD.DatabaseServices;
using Application = Autodesk.AutoCAD.ApplicationServices.Core.Application;
using Civil = Autodesk.Civil.DatabaseServices;

namespace CadBridge.Civil3D;

/// <summary>The active drawing, through AutoCAD's API.</summary>
internal sealed class OpenDrawing(Document document) : IDrawing
{
    private readonly Database database = document.Database;
    private readonly Stack<(Transaction Transaction, int Depth)> started = new();

    public DrawingFile File => FileOf(document);

    public int Dbmod => Convert.ToInt32(Application.GetSystemVariable("DBMOD"), CultureInfo.InvariantCulture);

    public long NextHandle => database.Handseed.Value;

    public int OpenTransactions => database.TransactionManager.NumberOfActiveTransactions;

    public static IDrawing? Active() => Application.DocumentManager.MdiActiveDocument is { } active ? new OpenDrawing(active) : null;

    public static DrawingFile FileOf(Document document) =>
        new(document.Name, document.Database.Filename, document.Database.FingerprintGuid, document.IsNamedDrawing, document.IsReadOnly);

    public object? GetService(Type serviceType) =>
        serviceType == typeof(Document) ? document : serviceType == typeof(Transaction) ? started.Peek().Transaction : null;

    public IDisposable LockDocument() => document.LockDocument();

    public void StartTransaction()
    {
        var transaction = database.TransactionManager.StartTransaction();
        started.Push((transaction, OpenTransactions));
    }

    // A transaction is ended through the wrapper that started it, whose finaliser would otherwise abort it again.
    public void EndTransaction(bool commit)
    {
        while (started.TryPeek(out var top) && (top.Depth > OpenTransactions || top.Transaction.IsDisposed || !top.Transaction.AutoDelete))
        {
            started.Pop();
        }

        var isOurs = started.TryPeek(out var ours) && ours.Depth == OpenTransactions;
        var transaction = isOurs ? ours.Transaction : database.TransactionManager.TopTransaction;
        if (commit)
        {
            transaction.Commit();
        }
        else
        {
            transaction.Abort();
        }

        // Not reached when a commit fails, which leaves the transaction open for the rollback.
        transaction.Dispose();
        if (isOurs)
        {
            started.Pop();
        }
    }

    public IDisposable WatchEdits(Action<long> edited) => new EditWatch(database, edited);

    public DrawingObject? Find(long handle) => Open(handle) is { } found
        ? new DrawingObject(
            handle, found.GetType().Name, KindOf(found), found.IsErased, found.OwnerId.IsNull ? 0 : found.OwnerId.Handle.Value)
        : null;

    public (string? Name, string? Layer) Describe(long handle)
    {
        try
        {
            var found = Open(handle);
            return (NameOf(found), (found as Entity)?.Layer);
        }
        catch (Exception)
        {
            // Some Civil objects, such as labels and erased ones, throw from Name. The handle still identifies them.
            return (null, null);
        }
    }

    public void ClearDbmod() => Native.ClearDbmod(database.UnmanagedObject);

    public void Save(string path) => database.SaveAs(path, bBakAndRename: true, database.OriginalFileVersion, database.SecurityParameters);

    private static ObjectKind KindOf(DBObject found) => found switch
    {
        Vertex or SequenceEnd or BlockBegin or BlockEnd => ObjectKind.Container,
        BlockTableRecord => ObjectKind.Block,
        Entity or SymbolTableRecord or Layout or Civil.DBObject => ObjectKind.Item,
        _ => ObjectKind.Container,
    };

    private static string? NameOf(DBObject? found) => found switch
    {
        // Reading these while they are open only for read can close Civil 3D.
        Civil.SampleLineGroup or Civil.SampleLine or Civil.Section when !found.IsWriteEnabled => null,
        Civil.Entity entity => entity.Name,
        Civil.DBObject style => style.Name,
        SymbolTableRecord record => record.Name,
        BlockReference block => block.Name,
        _ => null,
    };

    private DBObject? Open(long handle)
    {
        try
        {
            return database.TryGetObjectId(new Handle(handle), out var id)
                ? database.TransactionManager.GetObject(id, OpenMode.ForRead, openErased: true)
                : null;
        }
        catch (Exception)
        {
            // The handle of a rolled-back object still resolves, and a receipt must not fail the write it describes.
            return null;
        }
    }
}
