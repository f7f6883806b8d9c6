using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace CadBridge.Scripting;

/// <summary>Edits to what a script declares at its top level.</summary>
internal static class DeclarationEdits
{
    private const string Bind = $"global::CadBridge.Core.{nameof(ScriptArguments)}.{nameof(ScriptArguments.Bind)}";

    /// <summary>Adds the host's aliases that the script uses and does not define for itself.</summary>
    public static void AddAliases(SourceEdits edits, CompilationUnitSyntax root, IReadOnlyDictionary<string, string> aliases)
    {
        var used = root.DescendantTokens().Where(token => token.IsKind(SyntaxKind.IdentifierToken)).Select(token => token.ValueText);
        var own = root.Usings.Select(directive => directive.Alias?.Name.Identifier.ValueText).Concat(root.Members.SelectMany(NamesOf));
        foreach (var name in aliases.Keys.Intersect(used).Except(own.OfType<string>()))
        {
            edits.Insert(root.SpanStart, $"using {name} = global::{aliases[name]};");
        }
    }

    /// <summary>Makes each named variable take the caller's value when there is one, and its declared value otherwise.</summary>
    public static void AddParameters(SourceEdits edits, CompilationUnitSyntax root, IReadOnlyList<string> names)
    {
        var unbound = names.ToHashSet();
        foreach (var field in root.Members.OfType<FieldDeclarationSyntax>())
        {
            var parameters = field.Declaration.Variables.Where(variable => unbound.Remove(variable.Identifier.ValueText)).ToList();
            parameters.ForEach(variable => AddParameter(edits, field.Declaration.Type, variable));
            foreach (var modifier in field.Modifiers.Where(modifier => parameters.Count > 0 && modifier.IsKind(SyntaxKind.ConstKeyword)))
            {
                edits.Replace(modifier.Span, "");
            }
        }

        if (unbound.Count > 0)
        {
            throw CadException.Invalid($"The script declares no top-level variable for the parameters {Names.Quote(unbound)}.");
        }
    }

    public static bool HasStaticState(SyntaxNode root) => root.DescendantNodes().OfType<MemberDeclarationSyntax>().Any(member =>
        member is BaseFieldDeclarationSyntax or PropertyDeclarationSyntax { ExpressionBody: null } or ConstructorDeclarationSyntax
        && member.Modifiers.Any(SyntaxKind.StaticKeyword));

    private static void AddParameter(SourceEdits edits, TypeSyntax type, VariableDeclaratorSyntax variable)
    {
        var typeName = string.Join(' ', type.DescendantTokens());
        var call = $"{Bind}{(type.IsVar ? "" : $"<{typeName}>")}(\"{variable.Identifier.ValueText}\", ";
        if (variable.Initializer is { Value: var declared })
        {
            edits.Wrap(declared, declared is InitializerExpressionSyntax ? $"{call}new {typeName.TrimEnd('?')}" : call, ")");
        }
        else
        {
            edits.Close(variable.Span.End, $" = {call}default)");
        }
    }

    private static IEnumerable<string> NamesOf(MemberDeclarationSyntax member) => member switch
    {
        BaseTypeDeclarationSyntax type => [type.Identifier.ValueText],
        MethodDeclarationSyntax method => [method.Identifier.ValueText],
        PropertyDeclarationSyntax property => [property.Identifier.ValueText],
        FieldDeclarationSyntax field => field.Declaration.Variables.Select(variable => variable.Identifier.ValueText),
        _ => [],
    };
}
