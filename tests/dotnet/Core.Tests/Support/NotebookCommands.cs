namespace CadBridge.Core.Tests;

public static class NotebookCommands
{
    [McpCommand("rhino_batch", Access.Write)]
    public static Plan Several(Batch.Arguments arguments, CommandContext context) => Batch.Prepare(arguments, context);

    [McpCommand("add", Access.Write)]
    public static object Add(AddArguments arguments, NotebookHost host, CommandContext context)
    {
        var notes = Enumerable.Range(0, arguments.CopyCount).Select(_ => new Note(Guid.NewGuid(), arguments.Text)).ToList();
        host.Notes.AddRange(notes);
        var page = arguments.Fail
            ? throw new InvalidOperationException("The pen broke.")
            : context.PageIds([.. notes.Select(note => note.Id)]);
        return new
        {
            Ids = page.Items,
            Count = page.Total,
            page.Cursor,
            OnMainThread = Environment.CurrentManagedThreadId == host.MainThreadId,
        };
    }

    [McpCommand("read", Access.Read)]
    public static object Read(ReadArguments arguments, NotebookHost host) => new
    {
        Texts = (arguments.Ids ?? [arguments.Id]).Select(id => host.Notes.Single(note => note.Id == id).Text),
    };

    [McpCommand("echo", Access.Read)]
    public static object Echo(AddArguments arguments) => new { arguments.Text, Third = 1.0 / 3, Long = long.MaxValue };

    /// <summary>Writes, then holds the main thread until it is released or, unless deaf, cancelled.</summary>
    [McpCommand("hold", Access.Write)]
    public static Plan Hold(HoldArguments arguments, NotebookHost host) => new(Access.Write, context =>
    {
        host.Notes.Add(new(Guid.NewGuid(), "held"));
        host.Holding.Release();
        host.Release.Wait(arguments.Deaf ? CancellationToken.None : context.Cancellation);
        return "released";
    });

    [McpCommand("outlast", Access.Write)]
    public static Plan Outlast(NoArguments _, NotebookHost host) => new(Access.Write, context =>
    {
        host.Notes.Add(new(Guid.NewGuid(), "late"));
        return context.Cancellation.WaitHandle.WaitOne();
    })
    {
        Timeout = TimeSpan.Zero,
    };

    [McpCommand("planned", Access.Write)]
    public static Plan Planned(PlanArguments arguments, NotebookHost host) => new(arguments.Query ? Access.Query : Access.Write, _ =>
    {
        host.Notes.Add(new(Guid.NewGuid(), "planned"));
        return arguments.Result switch { "nan" => double.NaN, "huge" => new string('x', 9 << 20), var text => (object)text };
    })
    {
        ExpectedDrawing = arguments.ExpectedDrawing,
        IdempotencyKey = arguments.IdempotencyKey,
        IdempotencyBinding = arguments.Binding,
        Preview = arguments.Preview,
        SaveDrawing = arguments.SaveDrawing,
        RequireClean = arguments.RequireClean,
        Backup = arguments.Backup,
        ReceiptItems = 10,
    };

    /// <summary>Writes, then computes as geometry does: with no context at hand, until it is interrupted.</summary>
    [McpCommand("compute", Access.Write)]
    public static object Compute(NoArguments _, NotebookHost host)
    {
        host.Notes.Add(new(Guid.NewGuid(), "computing"));
        host.Holding.Release();
        while (!host.Release.Wait(1))
        {
            Interruption.Check();
        }

        return "released";
    }

    [McpCommand("tear_out", Access.Standalone)]
    public static object TearOut(NoArguments _, NotebookHost host) => host.Notes.RemoveAll(_ => true);

    public sealed record AddArguments(string Text, int CopyCount = 1, bool Fail = false);

    public sealed record ReadArguments(Guid Id = default, Guid[]? Ids = null);

    public sealed record HoldArguments(bool Deaf = false);

    [CamelCase]
    public sealed record PlanArguments(
        string Result = "done",
        bool Query = false,
        ExpectedDrawing? ExpectedDrawing = null,
        string? IdempotencyKey = null,
        bool Preview = false,
        bool SaveDrawing = false,
        bool RequireClean = false,
        bool Backup = false,
        string? Binding = null);
}
