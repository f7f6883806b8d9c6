using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace CadBridge.Scripting;

/// <summary>Matches the symbols that a script resolves to against what is refused, and against what deserves a note.</summary>
internal sealed class Sandbox(ScriptProfile profile)
{
    private const int MaxNotes = 8;

    /// <summary>Throws at the first refused symbol. Otherwise gives the notes that apply.</summary>
    public IReadOnlyList<ApiNoteUse> Inspect(Draft draft, ImportedNames imported, bool readOnly, CancellationToken cancellation)
    {
        var refused = SandboxRules.All.Concat(profile.FatalCalls)
            .Where(rule => (readOnly || !rule.OnlyInQueries) && imported.MayInclude(rule.Member))
            .ToLookup(rule => rule.Member);
        var noted = profile.ApiNotes.Where(note => imported.MayInclude(note.Member)).ToLookup(note => note.Member);
        if (refused.Count + noted.Count == 0 && !imported.SubscribesToEvent)
        {
            return [];
        }

        List<ApiNoteUse> notes = [];
        foreach (var (position, symbol) in OutsideSymbols(draft, cancellation))
        {
            var names = NamesOf(symbol).ToList();
            if ((symbol is IEventSymbol
                ? new(FullName(symbol), SandboxRules.Events)
                : names.SelectMany(name => refused[name]).FirstOrDefault()) is { } rule)
            {
                var scope = rule.OnlyInQueries ? " in a query" : "";
                throw new CadException(
                    Codes.SandboxViolation, $"{draft.Edits.Describe(position)}: {rule.Member} is refused{scope}. {rule.Advice}");
            }

            notes.AddRange(names.SelectMany(name => noted[name])
                .Select(note =>
                    new ApiNoteUse(note.Id, note.Member, draft.Edits.LineOf(position), note.Source, note.Note, note.GuideTopic)));
        }

        return [.. notes.DistinctBy(note => note.Id).Take(MaxNotes)];
    }

    private static IEnumerable<(int Position, ISymbol Symbol)> OutsideSymbols(Draft draft, CancellationToken cancellation)
    {
        foreach (var node in draft.Tree.GetRoot(cancellation).DescendantNodes(node => node is not UsingDirectiveSyntax))
        {
            if (node is not (SimpleNameSyntax or ImplicitObjectCreationExpressionSyntax))
            {
                continue;
            }

            // A call with a dynamic argument has candidates only.
            var info = draft.Model.GetSymbolInfo(node, cancellation);
            var symbol = info.Symbol ?? info.CandidateSymbols.FirstOrDefault();
            if (symbol is { ContainingAssembly: not null } and not INamespaceSymbol
                && !symbol.Locations.Any(location => location.IsInSource))
            {
                yield return (node.SpanStart, symbol);
            }
        }
    }

    // A rule on a virtual member covers its overrides.
    private static IEnumerable<string> NamesOf(ISymbol symbol) => ImportedNames.Scopes(FullName(symbol)).Concat(symbol switch
    {
        IMethodSymbol { OverriddenMethod: { } overridden } => NamesOf(overridden),
        IPropertySymbol { OverriddenProperty: { } overridden } => NamesOf(overridden),
        _ => [],
    });

    private static string FullName(ISymbol symbol) => symbol.ContainingSymbol is null or INamespaceSymbol { IsGlobalNamespace: true }
        ? symbol.MetadataName
        : $"{FullName(symbol.ContainingSymbol)}.{symbol.MetadataName}";
}
