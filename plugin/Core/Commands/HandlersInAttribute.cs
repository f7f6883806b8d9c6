namespace CadBridge.Core;

/// <summary>
/// On an <see cref="ICadHost"/>: registers every handler in the assembly of this type, besides the core's own.
/// It is an attribute so that the drift test can read it from a plugin that cannot be loaded.
/// </summary>
[AttributeUsage(AttributeTargets.Class, AllowMultiple = true)]
public sealed class HandlersInAttribute(Type assemblyOf) : Attribute
{
    public Type AssemblyOf => assemblyOf;
}
