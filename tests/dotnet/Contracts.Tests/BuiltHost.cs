using System.Reflection;
using CadBridge.Core;

namespace CadBridge.Contracts.Tests;

public sealed record Handler(Access Access, CodeKinds Runs, Type Arguments, bool Plans);

/// <summary>Reads handlers from the files in dist/ as metadata, since an adapter cannot be loaded without its CAD program.</summary>
public static class BuiltHost
{
    public static string Root { get; } = Path.GetFullPath(Path.Combine(AppContext.BaseDirectory, "../../../.."));

    public static Dictionary<string, Handler> Handlers(string folder)
    {
        var path = Path.Combine(Root, "dist", folder);
        var hostApi = Environment.GetEnvironmentVariable("HostApiDir");
        Assert.SkipWhen(folder != "headless" && string.IsNullOrEmpty(hostApi), "HostApiDir is not set.");

        string[] FilesIn(string? directory) => string.IsNullOrEmpty(directory)
            ? []
            : [.. Directory.GetFiles(directory, "*", SearchOption.AllDirectories).Where(file => Path.GetExtension(file) is ".dll" or ".rhp")];
        var files = FilesIn(path).Concat(FilesIn(AppContext.BaseDirectory)).Concat(FilesIn(hostApi)).DistinctBy(Path.GetFileName).ToList();
        var context = new MetadataLoadContext(new ByNameResolver(files));
        const BindingFlags Static = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;
        return (
            from file in FilesIn(path).DistinctBy(Path.GetFileName)
            where Path.GetFileName(file).StartsWith("cadbridge", StringComparison.OrdinalIgnoreCase)
            from type in context.LoadFromAssemblyPath(file).GetTypes()
            from method in type.GetMethods(Static)
            from attribute in method.CustomAttributes
            where attribute.AttributeType.Name == nameof(McpCommandAttribute)
            select KeyValuePair.Create(
                (string)attribute.ConstructorArguments[0].Value!,
                new Handler(
                    (Access)attribute.ConstructorArguments[1].Value!,
                    attribute.NamedArguments.Select(named => (CodeKinds)named.TypedValue.Value!).FirstOrDefault(),
                    method.GetParameters()[0].ParameterType,
                    method.ReturnType.Name == nameof(Plan)))).ToDictionary();
    }

    // Stubs lack the vendors' keys and versions, so only the name can be matched.
    private sealed class ByNameResolver(List<string> files) : MetadataAssemblyResolver
    {
        public override Assembly? Resolve(MetadataLoadContext context, AssemblyName assemblyName) =>
            files.Find(file => Path.GetFileNameWithoutExtension(file).Equals(assemblyName.Name, StringComparison.OrdinalIgnoreCase)) is { } path
                ? context.LoadFromAssemblyPath(path)
                : null;
    }
}
