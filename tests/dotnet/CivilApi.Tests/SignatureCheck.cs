using System.Text.RegularExpressions;
using Mono.Cecil;

namespace CadBridge.CivilApi.Tests;

/// <summary>Finds whatever a script could write against one assembly and not against the true ones.</summary>
internal sealed partial class SignatureCheck(ModuleDefinition ours, IEnumerable<ModuleDefinition> theirs)
{
    private static readonly string[] OfEveryObject = [nameof(Equals), nameof(GetHashCode), nameof(ToString)];

    private readonly Dictionary<string, TypeDefinition> ourTypes = ours.GetTypes().ToDictionary(type => type.FullName);

    private readonly Dictionary<string, TypeDefinition> trueTypes = theirs
        .SelectMany(module => module.GetTypes()).Where(IsPublic).DistinctBy(type => type.FullName).ToDictionary(type => type.FullName);

    public IEnumerable<TypeDefinition> Types => ourTypes.Values.Where(IsPublic);

    public IEnumerable<string> Differences => Types.SelectMany(type => DifferencesOf(type).Select(what => $"{type.FullName}: {what}"));

    /// <summary>Everything that the type itself declares, each as a line that says how it can be used.</summary>
    public static IEnumerable<string> Declared(TypeDefinition type) =>
        type.Methods.Where(method => method.IsPublic && !IsImplied(method)).Select(Describe)
            .Concat(type.Fields.Where(field => field is { IsPublic: true, IsSpecialName: false }).Select(Describe));

    // The compiler writes the rest of a delegate from its Invoke.
    private static bool IsImplied(MethodDefinition method) =>
        (method.IsVirtual && OfEveryObject.Contains(method.Name)) || (method.IsRuntime && method.Name != nameof(Action.Invoke));

    private static bool IsPublic(TypeDefinition type) => type.IsPublic || (type.IsNestedPublic && IsPublic(type.DeclaringType));

    private static IEnumerable<TypeDefinition> Lineage(TypeDefinition? type, Dictionary<string, TypeDefinition> known)
    {
        for (; type is not null; type = known.GetValueOrDefault(type.BaseType?.GetElementType().FullName ?? ""))
        {
            yield return type;
        }
    }

    // A property that is declared anew hides both accessors of its base's. One that overrides does not.
    private static HashSet<string> Usable(IEnumerable<TypeDefinition> lineage)
    {
        HashSet<string> usable = [], hidden = [];
        foreach (var (type, depth) in lineage.Select((type, depth) => (type, depth)))
        {
            usable.UnionWith(Declared(type).Where(member =>
                !hidden.Any(accessor => member.Contains(accessor, StringComparison.Ordinal))
                && (depth == 0 || !member.Contains(".ctor", StringComparison.Ordinal))));
            hidden.UnionWith(type.Properties
                .Where(property => !property.HasParameters && (property.GetMethod ?? property.SetMethod) is { IsPublic: true } accessor
                    && (!accessor.IsVirtual || accessor.IsNewSlot))
                .SelectMany(property => new[] { $" get_{property.Name}(", $" set_{property.Name}(" }));
        }

        return usable;
    }

    private static HashSet<string> Interfaces(IEnumerable<TypeDefinition> lineage) =>
        [.. lineage.SelectMany(type => type.Interfaces).SelectMany(each => WithParents(each.InterfaceType))];

    private static IEnumerable<string> WithParents(TypeReference face) =>
        (Type.GetType(face.GetElementType().FullName)?.GetInterfaces() ?? []).Select(parent => parent.FullName ?? "").Append(face.FullName);

    private static string Describe(MethodDefinition method)
    {
        // Only a method's parameters can be named by a caller.
        var namesCount = !method.IsSpecialName || method.IsConstructor;
        var parameters = method.Parameters.Select(parameter =>
            $"{(parameter.IsOut ? "out " : "")}{Name(parameter.ParameterType)}{(namesCount ? $" {parameter.Name}" : "")}");
        return $"{(method.IsStatic ? "static " : "")}{Name(method.ReturnType)} {method.Name}({string.Join(", ", parameters)})";
    }

    private static string Describe(FieldDefinition field) =>
        FormattableString.Invariant($"{(field.IsStatic ? "static " : "")}{Name(field.FieldType)} {field.Name} {field.Constant}");

    // The vendor's own assemblies are C++/CLI, and mark types in ways that C# ignores.
    private static string Name(TypeReference type) => Modifier().Replace(type.FullName, "");

    [GeneratedRegex(@" mod(opt|req)\([^)]*\)")]
    private static partial Regex Modifier();

    private IEnumerable<string> DifferencesOf(TypeDefinition type)
    {
        if (!trueTypes.TryGetValue(type.FullName, out var twin) || (twin.IsValueType, twin.IsEnum) != (type.IsValueType, type.IsEnum))
        {
            return ["no such type"];
        }

        var (ourLineage, trueLineage) = (Lineage(type, ourTypes).ToList(), Lineage(twin, trueTypes).ToList());
        var members = Usable(ourLineage).Except(Usable(trueLineage));
        var bases = ourLineage.Select(each => each.FullName).Except(trueLineage.Select(each => each.FullName));
        var interfaces = Interfaces(ourLineage).Except(Interfaces(trueLineage));
        return members.Concat(bases.Concat(interfaces).Select(name => $"is no {name}"));
    }
}
