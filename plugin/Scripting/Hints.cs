using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace CadBridge.Scripting;

/// <summary>Says what exists near a name that does not, so that the next attempt compiles.</summary>
/// <param name="everything">A compilation with every reference, searched for a type that only lacks its using line.</param>
internal sealed class Hints(Draft draft, ScriptProfile profile, Func<Compilation> everything)
{
    private const int MaxNames = 3;
    private const int MaxOverloads = 6;

    // At the top level `using var x = ...` is read as a directive that imports "var" and lacks its semicolon.
    public static string? ForSyntax(Diagnostic error) =>
        error is { Id: "CS1002", Location: { SourceTree: { } tree, SourceSpan.Start: var start } }
        && tree.GetText().Lines.GetLineFromPosition(start).ToString() is var line
        && line.TrimStart().StartsWith("using ", StringComparison.Ordinal) && line.Contains('=', StringComparison.Ordinal)
            ? "At the top level of a script, write using (var x = ...) { ... }."
            : null;

    public string? For(Diagnostic error)
    {
        var node = draft.Tree.GetRoot().FindNode(error.Location.SourceSpan, getInnermostNodeForTie: true);
        var name = node as SimpleNameSyntax ?? (node as MemberAccessExpressionSyntax)?.Name ?? (node as MemberBindingExpressionSyntax)?.Name
            ?? (node as QualifiedNameSyntax)?.Right;
        return error.Id switch
        {
            "CS0103" or "CS0246" when name is not null =>
                profile.AbsentNames.GetValueOrDefault(name.Identifier.ValueText) ?? Namespaces(name) ?? Closest(name, null),
            "CS0117" or "CS1061" or "CS0426" when name is not null && OwnerOf(name) is { } owner => Closest(name, owner),
            "CS0234" when name is not null && OwnerOf(name) is { } owner => Namespaces(name) ?? Closest(name, owner),
            "CS1501" or "CS1503" or "CS1620" or "CS1729" or "CS1739" or "CS7036" => Overloads(node),
            _ => null,
        };
    }

    private INamespaceOrTypeSymbol? OwnerOf(SimpleNameSyntax name)
    {
        var owner = name.Parent switch
        {
            MemberAccessExpressionSyntax access => access.Expression,
            QualifiedNameSyntax qualified => qualified.Left,
            MemberBindingExpressionSyntax binding => binding.Ancestors().OfType<ConditionalAccessExpressionSyntax>()
                .First(access => access.WhenNotNull.Span.Contains(binding.Span)).Expression,
            AssignmentExpressionSyntax { Parent.Parent: BaseObjectCreationExpressionSyntax creation } => creation,
            _ => null,
        };
        return owner is null
            ? null
            : draft.Model.GetTypeInfo(owner).Type ?? draft.Model.GetSymbolInfo(owner).Symbol as INamespaceOrTypeSymbol;
    }

    private string? Closest(SimpleNameSyntax name, INamespaceOrTypeSymbol? owner)
    {
        var wanted = name.Identifier.ValueText;
        var known = draft.Model.LookupSymbols(name.SpanStart, owner, includeReducedExtensionMethods: owner is ITypeSymbol)
            .Select(symbol => symbol.Name).Where(candidate => candidate != wanted).Distinct().ToList();

        // A slip of a letter or two comes before longer names that merely contain the wanted one.
        var slips = known.Select(candidate => (Name: candidate, Distance: Names.Distance(wanted, candidate)))
            .Where(candidate => candidate.Distance <= Math.Min(2, wanted.Length / 2)).OrderBy(candidate => candidate.Distance);

        // "All" is no hint of "Callback".
        var others = known.Where(candidate => wanted.Length > 4 || candidate.Contains(wanted, StringComparison.Ordinal)
            || candidate.IndexOf(wanted, StringComparison.OrdinalIgnoreCase) <= 0);
        var nearest = slips.Select(candidate => candidate.Name).Union(Names.Nearest(wanted, others, MaxNames)).Take(MaxNames).ToList();
        return nearest.Count == 0 ? null : $"Closest: {string.Join(", ", nearest)}.";
    }

    private string? Namespaces(SimpleNameSyntax name)
    {
        var wanted = name.Identifier.ValueText;
        var homes = everything().SourceModule.ReferencedAssemblySymbols
            .Where(assembly => assembly.TypeNames.Contains(wanted) || assembly.TypeNames.Contains($"{wanted}`{name.Arity}"))
            .SelectMany(assembly => ApiIndex.PublicTypes(assembly.GlobalNamespace))
            .Where(type => type is { ContainingType: null, ContainingNamespace.IsGlobalNamespace: false } && type.Name == wanted)
            .Select(type => $"using {type.ContainingNamespace};").Distinct().Take(MaxNames).ToList();
        return homes.Count == 0 ? null : $"{wanted} needs: {string.Join(" or ", homes)}";
    }

    private string? Overloads(SyntaxNode node)
    {
        var call = node.AncestorsAndSelf().Where(outer => outer is InvocationExpressionSyntax or BaseObjectCreationExpressionSyntax)
            .Select(outer => draft.Model.GetSymbolInfo(outer).CandidateSymbols).FirstOrDefault(candidates => !candidates.IsEmpty);
        return call.IsDefault ? null : $"It takes: {string.Join("; ", call.Take(MaxOverloads).Select(ApiIndex.Signature))}.";
    }
}
