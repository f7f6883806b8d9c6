using System.Reflection;
using System.Text;

namespace CadBridge.Live;

/// <summary>Python 3 through Rhino.Runtime.Code, by reflection because McNeel publishes no reference assembly for it.</summary>
internal static class RhinoCode
{
    private const BindingFlags Unwrapped = BindingFlags.DoNotWrapExceptions;

    private static Type? Entry => Find("Rhino.Runtime.Code", "RhinoCode");

    private static Type? Context => Find("Rhino.Runtime.Code", "Execution.RunContext");

    private static object? Python3 => Static(Find("Rhino.Runtime.Code", "Languages.LanguageSpec"), "Python3");

    private static MethodInfo? RunScript => Context is { } context ? Entry?.GetMethod("RunScript", [typeof(string), context]) : null;

    /// <summary>Asks Rhino to start Python 3. False if the assembly is not as expected. UI thread only.</summary>
    public static bool TryStart()
    {
        if (Python3 is not { } language
            || RunScript is null
            || Static(Entry, "Languages") is null
            || Context!.GetConstructor([typeof(bool), typeof(bool)]) is null)
        {
            return false;
        }

        Find("RhinoCodePlatform.Rhino3D", "Registrar")
            ?.GetMethod("StartScriptingLanguages", [language.GetType(), typeof(bool)])
            ?.Invoke(null, Unwrapped, null, [language, false], null);
        return true;
    }

    public static bool IsReady()
    {
        var languages = Static(Entry, "Languages")!;
        Call(languages, "WaitStatusComplete", Python3!);
        if (Call(languages, "QueryLatest", Python3!) is not { } python)
        {
            return false;
        }

        Call(Call(python, "get_Status")!, "WaitReady");
        return true;
    }

    public static string Run(string program)
    {
        using var printed = new MemoryStream();
        using (var context = (IDisposable)Activator.CreateInstance(Context!, false, false)!)
        {
            Call(context, "set_OutputStream", printed);
            Call(context, "set_ErrorStream", printed);
            Context!.GetProperty("RecordDocumentUndo")?.SetValue(context, false);
            RunScript!.Invoke(null, Unwrapped, null, [program, context], null);
        }

        return Encoding.UTF8.GetString(printed.ToArray());
    }

    private static Type? Find(string assembly, string name) => Type.GetType($"{assembly}.{name}, {assembly}")
        ?? Array.Find(AppDomain.CurrentDomain.GetAssemblies(), loaded => loaded.GetName().Name == assembly)?.GetType($"{assembly}.{name}");

    private static object? Static(Type? type, string name) =>
        type?.GetProperty(name)?.GetValue(null) ?? type?.GetField(name)?.GetValue(null);

    // Some of the objects are of internal classes, whose members are public only through their interfaces.
    private static object? Call(object target, string name, params object[] arguments)
    {
        bool Fits(MethodInfo method) =>
            method.Name == name && method.GetParameters() is var parameters && parameters.Length >= arguments.Length
                && parameters.All(parameter =>
                    parameter.Position < arguments.Length
                        ? parameter.ParameterType.IsInstanceOfType(arguments[parameter.Position])
                        : parameter.IsOptional);

        var methods = target.GetType().GetInterfaces().Append(target.GetType()).SelectMany(type => type.GetMethods());
        var found = methods.Where(Fits).MinBy(method => method.GetParameters().Length)
            ?? throw new CadException(
                Codes.Unsupported, $"This Rhino's Python 3 has no {name}. Begin the script with \"#! python 2\", or use rhino_execute.");
        var defaults = found.GetParameters().Skip(arguments.Length).Select(_ => Type.Missing);
        return found.Invoke(target, Unwrapped, null, [.. arguments, .. defaults], null);
    }
}
