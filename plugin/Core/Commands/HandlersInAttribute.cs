namespace CadBridge.Core;

/// <summary>
/// On an <see cref="ICadHost"/> or its base class: registers handlers besides <see cref="CommandTable.Common"/>. A type of the core
/// gives its own, and any other type all those in its assembly.
/// It is an attribute so that the drift test can read it from a plugin that cannot be loaded.
/// </summary>
[AttributeUsage(AttributeTargets.Class, AllowMultiple = true)]
public sealed class HandlersInAttribute(Type owner) : Attribute
{
    public Type Owner => owner;
}
