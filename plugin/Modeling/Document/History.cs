using CadBridge.Core;

namespace CadBridge.Modeling;

internal static class History
{
    [McpCommand("undo", Access.Standalone)]
    private static object Undo(Arguments arguments, IWorkspace workspace)
    {
        var count = Repeat(workspace.Undo, arguments.Steps);
        return new { UndoneSteps = count, RequestedSteps = arguments.Steps, Message = Report("undo", "Undid", count, arguments.Steps) };
    }

    [McpCommand("redo", Access.Standalone)]
    private static object Redo(Arguments arguments, IWorkspace workspace)
    {
        var count = Repeat(workspace.Redo, arguments.Steps);
        return new { RedoneSteps = count, RequestedSteps = arguments.Steps, Message = Report("redo", "Redid", count, arguments.Steps) };
    }

    private static int Repeat(Func<bool> step, int wanted)
    {
        if (wanted < 1)
        {
            throw CadException.Invalid("steps must be at least 1.");
        }

        var count = 0;
        try
        {
            while (count < wanted && step())
            {
                count++;
            }
        }
        catch (CadException failure) when (count > 0 && failure.Outcome is null)
        {
            var message = $"Stopped after {count} step(s). {failure.Message}";
            throw new CadException(failure.Code, message, failure) { Outcome = Outcome.Committed };
        }

        return count;
    }

    private static string Report(string verb, string done, int count, int wanted) =>
        count == 0 ? $"Nothing to {verb}." : $"{done} {count} step(s){(count < wanted ? $"; there is no more to {verb}" : "")}.";

    private sealed record Arguments(int Steps = 1);
}
