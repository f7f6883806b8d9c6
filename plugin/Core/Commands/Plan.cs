namespace CadBridge.Core;

/// <summary>A checked request that is ready to run, with everything that should happen around it.</summary>
public sealed record Plan(Access Access, Func<CommandContext, object?> Run)
{
    public ExpectedDrawing? ExpectedDrawing { get; init; }

    public string? IdempotencyKey { get; init; }

    /// <summary>What a key is bound to besides the drawing. By default, the request's arguments.</summary>
    public string? IdempotencyBinding { get; init; }

    /// <summary>Names the undo step and the journal entry.</summary>
    public string? Description { get; init; }

    /// <summary>The free-form code that it runs, for which a host may need another kind of undo record.</summary>
    public CodeKinds Runs { get; init; }

    public string? CodeSha256 { get; init; }

    /// <summary>Counts from the start on the main thread, and ends in a rollback.</summary>
    public TimeSpan? Timeout { get; init; }

    /// <summary>Asks for a receipt that names at most this many objects in each group.</summary>
    public int? ReceiptItems { get; init; }

    public bool Preview { get; init; }

    public bool SaveDrawing { get; init; }

    public bool RequireClean { get; init; }

    public bool Backup { get; init; }

    public string? BackupDirectory { get; init; }

    public bool Writes => Access is Access.Write or Access.Standalone;

    /// <summary>A plan whose answer is already known.</summary>
    public static Plan Done(object? result) => new(Access.Background, _ => result);
}
