namespace CadBridge.Core;

internal static class Capabilities
{
    [McpCommand("describe_capabilities", Access.Background)]
    private static object Describe(NoArguments _, CommandContext context) => new
    {
        Bridge.Version,
        context.Host.Product,
        CommandCount = context.Commands.All.Count,
        Commands = context.Commands.All.Select(command => new
        {
            command.Name,
            ReadOnly = command.Access is not (Access.Write or Access.Standalone),
        }),
    };
}
