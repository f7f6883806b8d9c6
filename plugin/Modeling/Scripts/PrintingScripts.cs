using CadBridge.Core;

namespace CadBridge.Modeling;

/// <summary>rhinomcp's C# tool, which answers with what the script printed and ignores what it returns.</summary>
internal static class PrintingScripts
{
    [McpCommand("execute_rhinocommon_csharp_code", Access.Write)]
    private static Plan Prepare(Arguments arguments, CommandContext context)
    {
        var run = new ScriptRun(ModelScripts.Profile, ScriptCommands.Compile(new(arguments.Code), context));
        return new(Access.Write, running => run.Execute(running, (_, printed) => new
        {
            Success = true,
            Result = "The script ran.",
            Output = ScriptResult.Printed(printed, Spool.PageBytes, running.Spool),
        }))
        {
            CodeSha256 = Sha256Text.Of(arguments.Code),
            Runs = CodeKinds.CSharp,
            Timeout = TimeSpan.FromSeconds(ScriptCommands.DefaultTimeoutSeconds),
        };
    }

    private sealed record Arguments(string Code);
}
