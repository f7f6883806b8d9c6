using System.Text.RegularExpressions;
using Microsoft.CodeAnalysis;

namespace CadBridge.Scripting;

/// <summary>The public types and members of a host's API, read from metadata so that none of the host's code runs.</summary>
internal sealed partial class ApiIndex
{
    private const StringComparison AnyCase = StringComparison.OrdinalIgnoreCase;
    private const int NoMatch = 1000;

    private static readonly SymbolDisplayFormat Format = SymbolDisplayFormat.MinimallyQualifiedFormat
        .RemoveMemberOptions(SymbolDisplayMemberOptions.IncludeContainingType)
        .AddMemberOptions(SymbolDisplayMemberOptions.IncludeModifiers | SymbolDisplayMemberOptions.IncludeConstantValue);

    private readonly List<ApiType> types;

    public ApiIndex(Compilation compilation, IEnumerable<MetadataReference> api) => types =
    [
        .. api.Select(compilation.GetAssemblyOrModuleSymbol).OfType<IAssemblySymbol>()
            .SelectMany(assembly => PublicTypes(assembly.GlobalNamespace))
            .Select(type => new ApiType(type, type.ToDisplayString(), [.. PublicMembers(type)])),
    ];

    public static IEnumerable<INamedTypeSymbol> PublicTypes(INamespaceOrTypeSymbol scope) =>
        scope
            .GetTypeMembers()
            .Where(type => type.DeclaredAccessibility == Accessibility.Public)
            .SelectMany(type => PublicTypes(type).Prepend(type))
            .Concat((scope as INamespaceSymbol)?.GetNamespaceMembers().SelectMany(PublicTypes) ?? []);

    public static string Signature(ISymbol member) => member.ToDisplayString(Format) + member switch
    {
        IPropertySymbol { SetMethod.DeclaredAccessibility: Accessibility.Public } property =>
            property.IsWriteOnly ? " { set; }" : " { get; set; }",
        IPropertySymbol => " { get; }",
        _ => "",
    };

    /// <summary>Every word must occur in the type's full name or in the member's. Whole names rank first, then their starts.</summary>
    public ApiMatches Search(ApiQuery query)
    {
        var words = Word().Matches(query.Query).Select(word => word.Value).ToArray();
        if (words.Length == 0)
        {
            throw CadException.Invalid("Give the name of a type or member to look for, or part of one.");
        }

        var matches = InScope(query).SelectMany(type => Matches(type, words)).ToList();
        if (matches.Count == 0 && query.Query.Split('.') is [.., var owner, var wanted]
            && InScope(query).Where(type => type.Symbol.Name.Equals(owner, AnyCase)).ToList() is [_, ..] owners)
        {
            throw CadException.NotFound(
                $"member of {owner}",
                wanted,
                owners.SelectMany(type => type.Members.Concat(Inherited(type.Symbol))).Select(member => member.Name));
        }

        var best = matches.OrderBy(match => match.Rank)
            .ThenBy(match => match.Type.Symbol.Name.Length + (match.Member?.Name.Length ?? 0))
            .ThenBy(match => match.Type.FullName, StringComparer.Ordinal)
            .Take(query.Limit)
            .Select(match => new ApiMatch(match.Type.Assembly, match.Type.FullName, match.Member is null ? null : Signature(match.Member)));
        return new(matches.Count, [.. best]);
    }

    private IEnumerable<ApiType> InScope(ApiQuery query)
    {
        if (types.Count == 0)
        {
            throw new CadException(Codes.ApiLookupUnavailable, "The host has not loaded its API yet. Open a drawing, then look again.");
        }

        var chosen = query.Assembly is { } name ? types.FindAll(type => type.Assembly.Equals(name, AnyCase)) : types;
        return chosen.Count > 0
            ? chosen.Where(type => type.FullName.StartsWith(query.Namespace ?? "", AnyCase))
            : throw CadException.Invalid($"assembly must be one of {Names.Quote(types.Select(type => type.Assembly).Distinct())}.");
    }

    private static IEnumerable<(ApiType Type, ISymbol? Member, int Rank)> Matches(ApiType type, string[] words)
    {
        var inType = Array.ConvertAll(
            words, word => Math.Min(Closeness(type.Symbol.Name, word), type.FullName.Contains(word, AnyCase) ? 6 : NoMatch));
        if (inType.Sum() < NoMatch)
        {
            yield return (type, null, inType.Sum());
        }

        // Someone who names a type means what it inherits, too.
        foreach (var member in inType.Contains(0) ? type.Members.Concat(Inherited(type.Symbol)) : type.Members)
        {
            var name = member is IMethodSymbol { MethodKind: MethodKind.Constructor } ? "constructor" : member.Name;
            var rank = 1;
            for (var index = 0; index < words.Length; index++)
            {
                rank += Math.Min(inType[index], Closeness(name, words[index]) + 1);
            }

            if (rank < NoMatch)
            {
                yield return (type, member, rank);
            }
        }
    }

    private static int Closeness(string name, string word) => name.IndexOf(word, AnyCase) switch
    {
        < 0 => NoMatch,
        0 => name.Length == word.Length ? 0 : 3,
        _ => 4,
    };

    private static IEnumerable<ISymbol> Inherited(INamedTypeSymbol type)
    {
        var seen = type.MemberNames.ToHashSet();
        for (var parent = type.BaseType; parent is { SpecialType: SpecialType.None }; parent = parent.BaseType)
        {
            foreach (var member in PublicMembers(parent).Where(member => member.CanBeReferencedByName && !seen.Contains(member.Name)))
            {
                yield return member;
            }

            seen.UnionWith(parent.MemberNames);
        }
    }

    // C# reaches a named property with parameters only through its get_ and set_ methods.
    private static IEnumerable<ISymbol> PublicMembers(INamedTypeSymbol type) => type.GetMembers().Where(member =>
        member is { DeclaredAccessibility: Accessibility.Public, IsImplicitlyDeclared: false } and not INamedTypeSymbol
            && member is not IPropertySymbol { IsIndexer: false, Parameters.Length: > 0 }
        && member is not IMethodSymbol { AssociatedSymbol: not null, CanBeReferencedByName: false });

    [GeneratedRegex(@"\w+")]
    private static partial Regex Word();

    private sealed record ApiType(INamedTypeSymbol Symbol, string FullName, ISymbol[] Members)
    {
        public string Assembly => Symbol.ContainingAssembly.Name;
    }
}
