using System.Reflection;
using Grasshopper.Kernel;

namespace CadBridge.LiveCanvas;

/// <summary>Script components, by reflection: McNeel ships no reference assembly for Rhino 8's or for GhPython.</summary>
internal static class Scripts
{
    public static string? Read(IGH_DocumentObject item)
    {
        object?[] source = [null];
        return item.GetType().GetMethod("TryGetSource", [typeof(string).MakeByRefType()]) is { } reader
            ? (Call(reader, item, source) is true ? source[0] as string : null) ?? ""
            : LegacyCode(item) is { } code ? code.GetValue(item) as string ?? "" : null;
    }

    public static void Write(IGH_DocumentObject item, string source, bool updatePorts)
    {
        Call(item.GetType().GetMethod("SetSource", [typeof(string)]) ?? LegacyCode(item)?.SetMethod, item, source);
        if (updatePorts)
        {
            var takePorts = item.GetType().GetMethod("SetParametersFromScript", Type.EmptyTypes)
                ?? throw CadException.Invalid("This component cannot take its ports from its source.");
            Call(takePorts, item);
        }

        Rebuild(item);
    }

    /// <summary>Without this, the program that was compiled from the old source can keep running.</summary>
    public static void Rebuild(IGH_DocumentObject item)
    {
        var script = item.GetType().GetInterfaces().FirstOrDefault(contract => contract.Name == "IScriptObject");
        Call(script?.GetMethod("Expire", Type.EmptyTypes), item);
        Call(script?.GetMethod("ReBuild", Type.EmptyTypes), item);
    }

    private static PropertyInfo? LegacyCode(IGH_DocumentObject item) =>
        item.GetType().Namespace?.StartsWith("GhPython", StringComparison.Ordinal) == true
            ? item.GetType().GetProperty("Code", typeof(string))
            : null;

    private static object? Call(MethodInfo? method, object target, params object?[] arguments) =>
        method?.Invoke(target, BindingFlags.DoNotWrapExceptions, null, arguments, null);
}
