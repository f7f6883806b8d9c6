using System.Reflection;
using System.Text.Json;

namespace CadBridge.Core;

/// <summary>One handler, as found by reflection.</summary>
public sealed class Command
{
    private readonly MethodInfo handler;
    private readonly McpCommandAttribute attribute;

    // Read on first use: the signature of a Grasshopper handler must not load Grasshopper at start-up.
    private readonly Lazy<Type[]> parameterTypes;

    internal Command(MethodInfo handler, McpCommandAttribute attribute)
    {
        this.handler = handler;
        this.attribute = attribute;
        parameterTypes = new(() => [.. handler.GetParameters().Select(parameter => parameter.ParameterType)]);
    }

    public string Name => attribute.Name;

    public Access Access => attribute.Access;

    /// <summary>Whether the handler does work of its own before the queue.</summary>
    internal bool Plans => handler.ReturnType == typeof(Plan);

    internal Type ArgumentType => parameterTypes.Value[0];

    internal string Owner => $"{handler.DeclaringType}.{handler.Name}";

    /// <summary>Binds the arguments and checks the policy, without touching the document.</summary>
    public Plan Prepare(JsonElement arguments, CommandContext context)
    {
        context.Policy.RequireCode(attribute.Runs);
        WholeCharacters.Require(arguments);
        var record = context.Json.Bind(arguments, ArgumentType);
        var hasWhere = arguments.TryGetProperty("where", out var selector) && selector.ValueKind == JsonValueKind.Object;
        var plan = Plans
            ? (Plan)Invoke(record, context)!
            : new Plan(Access, running => Run(record, running, hasWhere));
        if (plan.Writes)
        {
            context.Policy.RequireWrites(Name);
        }

        return plan with { Runs = plan.Runs | attribute.Runs };
    }

    private object? Run(object record, CommandContext context, bool listsFewIds)
    {
        context.ListsFewIds = listsFewIds;
        var result = Invoke(record, context);
        context.ListsFewIds = false;
        return result;
    }

    private object? Invoke(object record, CommandContext context)
    {
        object[] values = [record, .. parameterTypes.Value.Skip(1).Select(context.Get)];
        return handler.Invoke(null, BindingFlags.DoNotWrapExceptions, null, values, null);
    }
}
