namespace CadBridge.Core;

/// <summary>
/// Marks a static method as the handler of the contract with this name. Its first parameter is the argument
/// record; the rest are filled by type from the <see cref="CommandContext"/>. A handler that returns a
/// <see cref="Plan"/> runs before the queue, off the main thread, and leaves the document to that plan.
/// </summary>
[AttributeUsage(AttributeTargets.Method)]
public sealed class McpCommandAttribute(string name, Access access) : Attribute
{
    public string Name { get; } = name;

    public Access Access { get; } = access;

    public CodeKinds Runs { get; set; }
}

/// <summary>The argument record of a command that takes none.</summary>
public sealed record NoArguments;
