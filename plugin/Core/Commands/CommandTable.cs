using System.Reflection;

namespace CadBridge.Core;

/// <summary>The commands of one host.</summary>
public sealed class CommandTable
{
    private const BindingFlags Handlers = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;

    private readonly SortedDictionary<string, Command> commands = new(StringComparer.Ordinal);

    public CommandTable(IEnumerable<Type> types)
    {
        foreach (var method in types.SelectMany(type => type.GetMethods(Handlers)))
        {
            if (method.GetCustomAttribute<McpCommandAttribute>() is not { } attribute)
            {
                continue;
            }

            var command = new Command(method, attribute);
            if (!commands.TryAdd(command.Name, command))
            {
                throw new InvalidOperationException(
                    $"The command \"{command.Name}\" has two handlers: {commands[command.Name].Owner} and {command.Owner}.");
            }
        }
    }

    /// <summary>The types whose handlers every host has.</summary>
    public static IReadOnlyList<Type> Common { get; } =
        [typeof(Capabilities), typeof(Diagnostics), typeof(Dispatcher), typeof(ScriptCommands), typeof(Spool)];

    public IReadOnlyCollection<Command> All => commands.Values;

    public static CommandTable Of(ICadHost host) => new(host.GetType().GetCustomAttributes<HandlersInAttribute>()
        .Select(handlers => handlers.Owner)
        .SelectMany(owner => owner.Assembly == typeof(CommandTable).Assembly ? [owner] : owner.Assembly.GetTypes())
        .Union(Common));

    public Command Find(string name) => commands.GetValueOrDefault(name) ?? throw new CadException(
        Codes.UnknownCommand,
        $"This host has no command \"{Names.Shorten(name)}\". "
        + (Names.Nearest(name, commands.Keys, 3) is { Count: > 0 } close ? $"Closest: {Names.Quote(close)}. " : "")
        + "describe_capabilities lists them all.");
}
