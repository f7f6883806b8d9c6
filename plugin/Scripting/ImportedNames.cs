using System.Reflection.Metadata;
using System.Reflection.PortableExecutable;
using System.Runtime.InteropServices;

namespace CadBridge.Scripting;

/// <summary>
/// The outside types and members that a compiled script refers to. Reading them costs next to nothing, so the script
/// is bound a second time, to find the line, only when a rule may apply.
/// </summary>
internal sealed class ImportedNames
{
    // A call with a dynamic argument names its method only in a string.
    private const string DynamicBinder = "Microsoft.CSharp.RuntimeBinder";

    private static readonly string[] AccessorPrefixes = ["get_", "set_"];

    private readonly HashSet<string> types;
    private readonly HashSet<string> scopes;
    private readonly HashSet<string> members = [];

    public ImportedNames(byte[] image)
    {
        using var file = new PEReader(ImmutableCollectionsMarshal.AsImmutableArray(image));
        var reader = file.GetMetadataReader();
        types = [.. reader.TypeReferences.Select(type => FullName(reader, type))];
        scopes = [.. types.SelectMany(Scopes)];
        foreach (var member in reader.MemberReferences.Select(reader.GetMemberReference))
        {
            var name = reader.GetString(member.Name);
            if (member.Parent.Kind == HandleKind.TypeReference)
            {
                Calls.Add($"{FullName(reader, (TypeReferenceHandle)member.Parent)}.{name}");
            }

            members.Add(
                Array.Find(AccessorPrefixes, prefix => name.StartsWith(prefix, StringComparison.Ordinal)) is { } accessor
                    ? name[accessor.Length..]
                    : name);
            SubscribesToEvent |= name.StartsWith("add_", StringComparison.Ordinal);
        }
    }

    /// <summary>The full names of the methods and accessors, except those of generic types.</summary>
    public List<string> Calls { get; } = [];

    public bool SubscribesToEvent { get; }

    /// <summary>A dotted name and each name that holds it: A.B.C, A.B and A.</summary>
    public static IEnumerable<string> Scopes(string name)
    {
        for (var end = name.Length; end > 0; end = name.LastIndexOf('.', end - 1))
        {
            yield return name[..end];
        }
    }

    /// <summary>Never false for a namespace, type or member that the script uses.</summary>
    public bool MayInclude(string name) =>
        scopes.Contains(name) || scopes.Contains(DynamicBinder)
        || (name.LastIndexOf('.') is > 0 and var dot && members.Contains(name[(dot + 1)..]) && types.Contains(name[..dot]));

    private static string FullName(MetadataReader reader, TypeReferenceHandle handle)
    {
        var type = reader.GetTypeReference(handle);
        var owner = type.ResolutionScope.Kind == HandleKind.TypeReference
            ? FullName(reader, (TypeReferenceHandle)type.ResolutionScope)
            : reader.GetString(type.Namespace);
        return $"{owner}.{reader.GetString(type.Name)}";
    }
}
