using Rhino;
using Rhino.Commands;

namespace CadBridge.Live;

/// <summary>The command inside which edits run. Only in a script runner does Rhino run a macro before returning.</summary>
[CommandStyle(Style.ScriptRunner | Style.Hidden | Style.DoNotRepeat)]
internal sealed class EditCommand : Rhino.Commands.Command
{
    private static Action? waiting;

    public override string EnglishName => CommandSetup.EditCommand;

    public static CommandEnding Run(RhinoDoc doc, Action body)
    {
        waiting = body;
        try
        {
            return CommandLine.Execute(doc, CommandSetup.EditCommand);
        }
        finally
        {
            waiting = null;
        }
    }

    protected override Result RunCommand(RhinoDoc doc, RunMode mode)
    {
        Interlocked.Exchange(ref waiting, null)?.Invoke();
        return Result.Success;
    }
}
