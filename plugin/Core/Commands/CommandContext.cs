using System.Text.Json.Nodes;

namespace CadBridge.Core;

/// <summary>What a handler can reach during one call.</summary>
public sealed class CommandContext
{
    private const int IdsPerPage = 200;
    private const int FewIds = 10;

    private readonly Bridge bridge;
    private readonly Stack<Action> rollbacks = new();
    private readonly List<Action> commits = [];

    internal CommandContext(Bridge bridge, CancellationToken cancellation)
    {
        this.bridge = bridge;
        Cancellation = cancellation;
    }

    /// <summary>Fires when the caller leaves or the plan's timeout passes. Long loops check it.</summary>
    public CancellationToken Cancellation { get; internal set; }

    public string InstanceId => bridge.InstanceId;

    public ICadHost Host => bridge.Host;

    public BridgeOptions Options => bridge.Options;

    public Policy Policy => bridge.Options.Policy;

    public CommandTable Commands => bridge.Commands;

    public CommandJson Json => bridge.Json;

    public Spool Spool => bridge.Spool;

    /// <summary>Pictures sent beside the result.</summary>
    public IList<ReplyImage> Images { get; } = [];

    /// <summary>Advice on API members that a script used, sent with success and failure alike.</summary>
    public JsonArray ApiNotes { get; } = [];

    /// <summary>What a script printed, sent beside its value so that printing never changes the value's shape.</summary>
    public string? Output { get; set; }

    internal Access Access { get; set; }

    internal IHostDocument? Document { get; set; }

    internal ITransaction? Transaction { get; set; }

    internal IReadOnlyList<Guid>? PagedIds { get; set; }

    /// <summary>Set while a command runs whose caller chose its objects by <c>where</c>, and so has little use for ids.</summary>
    internal bool ListsFewIds { get; set; }

    public T Get<T>() => (T)Get(typeof(T));

    /// <summary>This context, else a service of the open document, else one of the host.</summary>
    public object Get(Type type) => type == typeof(CommandContext)
        ? this
        : Document?.GetService(type) ?? Host.GetService(type)
            ?? throw new CadException(Codes.Unsupported, $"{Host.Product} does not provide {type.Name}.");

    /// <summary>The first items of a list, with their total and a cursor for the rest.</summary>
    public Page PageOf<T>(IEnumerable<T> items, int maxItems = int.MaxValue) =>
        Spool.FirstPage([.. items.Select(item => Json.Serialize(item))], maxItems);

    /// <summary>The first ids with their total and a cursor. Later batch steps can refer to all of them.</summary>
    public Page PageIds(IReadOnlyList<Guid> ids)
    {
        PagedIds = ids;
        return PageOf(ids, ListsFewIds ? FewIds : IdsPerPage);
    }

    /// <summary>The first ids, for a list that has no cursor of its own.</summary>
    public Excerpt FirstIds(IEnumerable<Guid> ids, int count = IdsPerPage) => new([.. ids.Select(id => Json.Serialize(id))], count);

    /// <summary>Undoes something that the host's transaction does not cover. Runs newest first.</summary>
    public void OnRollback(Action undo) => rollbacks.Push(undo);

    /// <summary>Runs once the write is certain to stay.</summary>
    public void OnCommit(Action finish) => commits.Add(finish);

    internal void RunCommitActions() => commits.ForEach(finish => finish());

    internal void RunRollbackActions()
    {
        Exception? first = null;
        while (rollbacks.TryPop(out var undo))
        {
            try
            {
                undo();
            }
            catch (Exception error)
            {
                first ??= error;
            }
        }

        if (first is not null)
        {
            throw new CadException(Codes.RollbackFailed, $"Part of the change could not be taken back: {first.Message}", first);
        }
    }
}

public sealed record ReplyImage(string MimeType, byte[] Data);
