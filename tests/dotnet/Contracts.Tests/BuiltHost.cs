using System.Reflection;
using CadBridge.Core;

namespace CadBridge.Contracts.Tests;

/// <param name="Registered">Whether the host names the handler's assembly. Otherwise no call reaches it.</param>
public sealed record Handler(Access Access, CodeKinds Runs, Type Arguments, bool Plans, bool Registered);

/// <summary>Reads a host's handlers as metadata, since an adapter cannot be loaded without its CAD program.</summary>
public static class BuiltHost
{
    private const BindingFlags Static = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

    public static string Root { get; } = Path.GetFullPath(Path.Combine(AppContext.BaseDirectory, "../../../.."));

    /// <summary>Those in the host's assembly and in every assembly of ours that it uses, other hosts and the core's unchosen types aside.</summary>
    public static Dictionary<string, Handler> Handlers(string hostFile, string? apiFolder = null)
    {
        string?[] folders = [Path.GetDirectoryName(hostFile), AppContext.BaseDirectory, apiFolder];
        var context = new MetadataLoadContext(new ByNameResolver([.. folders.OfType<string>().SelectMany(Directory.GetFiles)]));
        var host = context.LoadFromAssemblyPath(hostFile);
        var core = context.LoadFromAssemblyName(typeof(Bridge).Assembly.GetName());
        var owners = Registrations(host).Concat(CommandTable.Common.Select(type => core.GetType(type.FullName!)!)).ToList();
        return (
            from assembly in OursFrom(host, context).Distinct()
            from type in assembly.GetTypes()
            where assembly != core || owners.Contains(type)
            from method in type.GetMethods(Static)
            from attribute in method.CustomAttributes
            where attribute.AttributeType.Name == nameof(McpCommandAttribute)
            select KeyValuePair.Create(
                (string)attribute.ConstructorArguments[0].Value!,
                new Handler(
                    (Access)attribute.ConstructorArguments[1].Value!,
                    attribute.NamedArguments.Select(named => (CodeKinds)named.TypedValue.Value!).FirstOrDefault(),
                    method.GetParameters()[0].ParameterType,
                    method.ReturnType.Name == nameof(Plan),
                    owners.Exists(owner => owner.Assembly == assembly)))).ToDictionary();
    }

    private static IEnumerable<Type> Registrations(Assembly assembly) => assembly.GetTypes()
        .Where(type => !type.IsAbstract && OwnersNamedOn(type).Any())
        .SelectMany(host => OwnersNamedOn(host).Concat(OwnersNamedOn(host.BaseType!)));

    private static IEnumerable<Type> OwnersNamedOn(Type host) => host.CustomAttributes
        .Where(attribute => attribute.AttributeType.Name == nameof(HandlersInAttribute))
        .Select(attribute => (Type)attribute.ConstructorArguments[0].Value!);

    private static IEnumerable<Assembly> OursFrom(Assembly assembly, MetadataLoadContext context) => assembly.GetReferencedAssemblies()
        .Where(name => name.Name!.StartsWith("CadBridge", StringComparison.OrdinalIgnoreCase))
        .Select(context.LoadFromAssemblyName)
        .Where(used => !Registrations(used).Any())
        .SelectMany(used => OursFrom(used, context))
        .Prepend(assembly);

    // Stubs lack the vendors' keys and versions, so only the name can be matched.
    private sealed class ByNameResolver(List<string> files) : MetadataAssemblyResolver
    {
        public override Assembly? Resolve(MetadataLoadContext context, AssemblyName assemblyName) =>
            files.Find(file => Path.GetFileName(file).Equals($"{assemblyName.Name}.dll", StringComparison.OrdinalIgnoreCase)) is { } path
                ? context.LoadFromAssemblyPath(path)
                : null;
    }
}
