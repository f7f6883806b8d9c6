using System.Text.Json.Nodes;

namespace CadBridge.Core;

/// <summary>The open document during one call, on the main thread. Its services are what handlers take as parameters.</summary>
public interface IHostDocument : IServiceProvider
{
    DocumentIdentity Identity { get; }

    /// <summary>The document's own file, or empty. An unsaved drawing is identified by its template, which is not that.</summary>
    string FilePath => Identity.DatabaseFilename;

    bool HasUnsavedChanges { get; }

    /// <summary>
    /// Runs the body in a Read, Query or Write transaction. If the body returns true, the changes stay as one undo
    /// step. If it returns false or throws, they are taken back, and what it threw passes through. A rollback that
    /// cannot be confirmed throws <see cref="Codes.RollbackFailed"/>.
    /// </summary>
    void Transact(string undoName, Access access, Func<ITransaction, bool> body);

    /// <summary>Announces, inside the transaction, that this change may follow, so that a rollback can be checked.</summary>
    void Watch(LastingEdit edit)
    {
    }

    /// <summary>Throws if <see cref="Save"/> is bound to fail: the document has no path, or is read-only.</summary>
    void RequireSavable();

    /// <summary>Writes the document to its own file, after the transaction has ended.</summary>
    void Save();

    /// <summary>Follows a successful save, off the main thread, for a host that must save again once it has been idle.</summary>
    /// <param name="later">Queues work on the main thread.</param>
    Task SettleAsync(JsonObject receipt, Func<Action, Task> later) => Task.CompletedTask;

    /// <summary>Adds the host's own fields to a finished receipt.</summary>
    void Annotate(JsonObject receipt)
    {
    }
}

/// <summary>Reports on the transaction that is open.</summary>
public interface ITransaction
{
    /// <summary>What has changed so far. Asked for only when the caller wants a receipt.</summary>
    ChangeSet Changes(int maxItems);

    /// <summary>Does some work, and returns the objects that it made and left in the document, oldest first.</summary>
    IReadOnlyList<Guid> MadeBy(Action work)
    {
        work();
        return [];
    }

    /// <summary>The fields that the perception setting adds to a write's result.</summary>
    JsonObject Perceive() => [];
}
