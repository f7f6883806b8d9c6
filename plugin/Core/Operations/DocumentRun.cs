using System.Text.Json;
using System.Text.Json.Nodes;

namespace CadBridge.Core;

/// <summary>A plan's time on the main thread: guard, back up, transact, serialise, commit, save.</summary>
internal sealed class DocumentRun(Operation operation, Plan plan, CommandContext context, IHostDocument document)
{
    // Leaves room for the envelope and the receipt, so that nothing commits whose reply cannot be sent.
    private const int MaxPayloadBytes = FrameReader.MaxFrameBytes - (256 << 10);

    private ChangeSet? changes;
    private string? backupPath;
    private bool saved;

    public static RawJson Execute(Operation operation, Plan plan, CommandContext context)
    {
        operation.EndStage("queueMs");
        context.Cancellation.ThrowIfCancellationRequested();
        var document = context.Host.OpenActiveDocument()
            ?? throw new CadException(Codes.NoDrawing, $"{context.Host.Product} has no document open. Ask the user to open or create one.");
        (context.Document, context.Access) = (document, plan.Access);
        return new DocumentRun(operation, plan, context, document).Run();
    }

    private RawJson Run()
    {
        Guard();
        using var deadline = CancellationTokenSource.CreateLinkedTokenSource(context.Cancellation);
        try
        {
            Protect();
            deadline.CancelAfter(plan.Timeout ?? Timeout.InfiniteTimeSpan);
            context.Cancellation = deadline.Token;
            var result = plan.Access == Access.Standalone ? RunStandalone() : RunTransaction();
            SaveIfAsked();
            return result;
        }
        catch (Exception error) when (deadline.IsCancellationRequested && operation.Outcome == Outcome.RolledBack)
        {
            throw operation.Cancellation.IsCancellationRequested
                ? new OperationCanceledException()
                : new CadException(
                    Codes.Timeout,
                    FormattableString.Invariant(
                        $"Stopped at its limit of {plan.Timeout?.TotalSeconds:0} s. Do less in one call, or raise timeoutSeconds.")
                        + (error is CadException { Code: Codes.Cancelled } stop ? $" {stop.Message}" : ""),
                    error);
        }
        finally
        {
            operation.Receipt = plan is { Writes: true, ReceiptItems: not null } ? Receipt() : null;
        }
    }

    private void Guard()
    {
        var identity = document.Identity;
        plan.ExpectedDrawing?.Require(identity);
        if (plan is { Writes: true, ExpectedDrawing: null }
            && operation.Request.ExpectedDocument is { } expected
            && expected != identity.FingerprintGuid)
        {
            throw new CadException(
                Codes.DrawingMismatch,
                $"The active document is now {identity}, not the one of your last call. "
                + "Check it with cad_status or any read, then write again.");
        }

        operation.Document = identity;
    }

    private void Protect()
    {
        if (plan.RequireClean && document.HasUnsavedChanges)
        {
            throw new CadException(Codes.DrawingNotClean, "The document has unsaved changes. Save it first, or set requireClean to false.");
        }

        if (plan is { SaveDrawing: true, Preview: false })
        {
            document.RequireSavable();
            context.Policy.RequirePath(document.FilePath);
        }

        if (plan is { Backup: true, Preview: false })
        {
            var folder = plan.BackupDirectory is { } chosen ? context.Policy.RequirePath(chosen) : context.Options.BackupDirectory;
            backupPath = FileBackup.Copy(document.FilePath, folder);
        }
    }

    // With no transaction to fall back on, a refusal that the handler words itself means nothing was done.
    private RawJson RunStandalone()
    {
        operation.Outcome = Outcome.Unknown;
        object? value;
        try
        {
            value = plan.Run(context);
        }
        catch (CadException refusal)
        {
            operation.Outcome = refusal.Outcome ?? Outcome.NotStarted;
            throw;
        }

        operation.Outcome = Outcome.Committed;
        operation.Document = context.Host.OpenActiveDocument()?.Identity;
        return Serialize(value);
    }

    private RawJson RunTransaction()
    {
        var result = RawJson.Null;
        var keep = false;
        try
        {
            document.Transact(UndoName(), plan.Access, transaction =>
            {
                operation.Outcome = Outcome.RolledBack;
                result = RunBody(transaction);
                return keep = plan is { Access: Access.Write, Preview: false };
            });
        }
        catch (CadException failure) when (failure.Code == Codes.RollbackFailed || failure.Outcome is not null)
        {
            operation.Outcome = failure.Outcome ?? Outcome.Unknown;
            keep = operation.Outcome == Outcome.Committed;
            throw;
        }
        catch
        {
            keep = false;
            throw;
        }
        finally
        {
            Conclude(keep);
        }

        return result;
    }

    private RawJson RunBody(ITransaction transaction)
    {
        try
        {
            using var interruption = new Interruption(context.Cancellation);
            context.Transaction = transaction;

            // Serialised in here because a lazy sequence still reads the document.
            var result = Serialize(plan.Run(context));
            context.Cancellation.ThrowIfCancellationRequested();
            return plan.Writes && operation.Request.Perception ? WithPerception(result, transaction) : result;
        }
        finally
        {
            changes = plan is { Writes: true, ReceiptItems: { } items } ? transaction.Changes(items) : null;
        }
    }

    private void Conclude(bool kept)
    {
        if (kept)
        {
            operation.Outcome = Outcome.Committed;
            context.RunCommitActions();
            return;
        }

        var outcome = operation.Outcome;
        operation.Outcome = Outcome.Unknown;
        context.RunRollbackActions();
        operation.Outcome = outcome;
    }

    private RawJson Serialize(object? value)
    {
        operation.EndStage("runMs");
        var result = context.Json.Serialize(value);
        operation.EndStage("serialiseMs");
        return result.Utf8.Length + context.Images.Sum(image => image.Data.Length * 4L / 3) <= MaxPayloadBytes
            ? result
            : throw new CadException(Codes.ResponseTooLarge, "The reply would exceed 8 MiB. Ask for less, or for a summary.");
    }

    private RawJson WithPerception(RawJson result, ITransaction transaction)
    {
        if (JsonNode.Parse(result.Utf8) is not JsonObject fields)
        {
            return result;
        }

        foreach (var (name, value) in transaction.Perceive())
        {
            fields[name] = value?.DeepClone();
        }

        return context.Json.Serialize(fields);
    }

    private void SaveIfAsked()
    {
        if (!plan.SaveDrawing || operation.Outcome != Outcome.Committed)
        {
            return;
        }

        try
        {
            document.Save();
            saved = true;
        }
        catch (Exception error)
        {
            throw new CadException(
                Codes.SaveFailed, $"The change is committed but not on disk: {error.Message} Save again; do not repeat the change.", error);
        }
    }

    private string UndoName() => $"MCP: {Names.Shorten((plan.Description ?? operation.Request.Method).ReplaceLineEndings(" "), 200)}";

    private JsonObject Receipt()
    {
        var file = saved ? FilePaths.Target(document.FilePath) : null;
        var receipt = JsonSerializer.SerializeToNode(
            new
            {
                Drawing = operation.Document,
                plan.Preview,
                Committed = operation.Outcome == Outcome.Committed,
                Saved = saved,
                FileLastWriteUtc = file?.LastWriteTimeUtc,
                FileBytes = file?.Length,
                BackupPath = backupPath,
                Changes = changes is null ? null : changes with { RolledBack = operation.Outcome == Outcome.RolledBack },
            },
            CommandJson.Envelope)!.AsObject();
        document.Annotate(receipt);
        return receipt;
    }
}
