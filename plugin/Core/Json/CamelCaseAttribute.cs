namespace CadBridge.Core;

/// <summary>Spells a record's members in camelCase, as the script tools do. The default is snake_case.</summary>
[AttributeUsage(AttributeTargets.Class)]
public sealed class CamelCaseAttribute : Attribute;
