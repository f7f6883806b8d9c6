using CadBridge.Core;

namespace CadBridge.Modeling;

internal static class BatchCommand
{
    [McpCommand("rhino_batch", Access.Write)]
    private static Plan Prepare(Batch.Arguments arguments, CommandContext context) => Batch.Prepare(arguments, context);
}
