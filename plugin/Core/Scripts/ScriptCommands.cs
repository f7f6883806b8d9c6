using System.Text;
using System.Text.Json;

namespace CadBridge.Core;

/// <summary>The wire methods for C# scripts, which every host with a <see cref="ScriptProfile"/> answers.</summary>
public static class ScriptCommands
{
    public const int DefaultTimeoutSeconds = 120;

    private const int DefaultChangeItems = 10;
    private const int MaxLookupResults = 50;
    private const int MaxLookupText = 200;
    private const int MinOutputCharacters = 2_000;

    /// <summary>Checks the policy and compiles, off the main thread.</summary>
    public static CompiledScript Compile(ScriptSource source, CommandContext context)
    {
        context.Policy.RequireCode(CodeKinds.CSharp, Sha256Text.Of(source.Code));
        return ScriptEngine.Of(context).Compile(source, context.Cancellation);
    }

    [McpCommand("executeCode", Access.Write)]
    private static Plan ExecuteCode(ScriptRequest request, CommandContext context)
    {
        var profile = context.Get<ScriptProfile>();
        request.Validate(profile);
        var script = Compile(request.ToSource(), context);
        var codeSha256 = Sha256Text.Of(request.Code);
        LastingEdit[] lasting = [.. profile.LastingEdits.Where(edit => edit.MayBeMadeBy(script))];
        foreach (var edit in request.ReadOnly || request.Preview ? lasting : [])
        {
            edit.RefuseIn(script, ShippedSkills.BuiltIn.ContainsKey(codeSha256));
        }

        // A skill that is run by name has taken the advice already.
        foreach (var note in request.ParameterNames is null ? script.Notes : [])
        {
            context.ApiNotes.Add(JsonSerializer.SerializeToNode(note, CommandJson.Envelope));
        }

        if (request.CheckOnly)
        {
            return Plan.Done(new { Compiled = true });
        }

        request.Csv?.Target(context.Policy, request.ReadOnly);
        var run = new ScriptRun(profile, script, request.Values()) { IsSkill = request.ParameterNames is not null };
        return new Plan(request.ReadOnly ? Access.Query : Access.Write, WatchAndRun)
        {
            ExpectedDrawing = request.ExpectedDrawing,
            IdempotencyKey = request.IdempotencyKey,
            IdempotencyBinding = request.IdempotencyKey is null ? null : request.Binding(codeSha256),
            Description = request.Description,
            CodeSha256 = codeSha256,
            Runs = CodeKinds.CSharp,
            Timeout = TimeSpan.FromSeconds(request.TimeoutSeconds),
            ReceiptItems = request.ReadOnly ? null : request.ChangeItems ?? DefaultChangeItems,
            Preview = request.Preview,
            SaveDrawing = request.SaveDrawing,
            RequireClean = request.RequireClean ?? request.Backup,
            Backup = request.Backup,
            BackupDirectory = request.BackupDirectory,
        };

        RawJson WatchAndRun(CommandContext running)
        {
            Array.ForEach(lasting, edit => running.Document!.Watch(edit));
            return run.Execute(running, (value, printed) =>
            {
                ScriptFiles.Check(request.Csv?.Target(running.Policy).Path, FileUse.Replace, request.ReadOnly);
                return Reply(WithTableWritten(value, running), printed, profile, running);
            });
        }

        object? WithTableWritten(object? value, CommandContext running) =>
            request.Csv is { } csv ? csv.Write(value, profile.Simplify, running) : value;
    }

    private static RawJson Reply(object? value, StringBuilder printed, ScriptProfile profile, CommandContext context)
    {
        var result = ScriptResult.Write(value, profile.Simplify, context.Spool, context.Images);
        if (printed.Length > 0)
        {
            // The steps of a batch print one after the other, and share the room.
            var room = Math.Max(MinOutputCharacters, Spool.PageBytes - result.Utf8.Length) - (context.Output?.Length ?? 0);
            context.Output += ScriptResult.Printed(printed, room, context.Spool);
        }

        return result;
    }

    [McpCommand("apiLookup", Access.Background)]
    private static object LookUp(ApiQuery query, CommandContext context)
    {
        if (query is not { Limit: >= 1 and <= MaxLookupResults, Query.Length: <= MaxLookupText }
            or { Assembly.Length: > MaxLookupText } or { Namespace.Length: > MaxLookupText })
        {
            throw CadException.Invalid(
                $"A lookup takes a limit from 1 to {MaxLookupResults} and texts of at most {MaxLookupText} characters.");
        }

        var (total, best) = ScriptEngine.Of(context).LookUp(query);
        return new
        {
            Total = total,
            Returned = best.Count,
            Truncated = total > best.Count,
            Results = best.Select(match => new { match.Assembly, match.Type, Member = match.Member ?? (object)RawJson.Null }),
        };
    }
}
