using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace CadBridge.Scripting;

internal enum LambdaKind
{
    Value,
    Void,
    ExpressionTree,
}

/// <summary>
/// Puts the calls of <see cref="ScriptGuard"/> into every place where a script can repeat itself or resist being stopped.
/// </summary>
/// <param name="kindOf">Syntax alone does not tell whether <c>x => F(x)</c> returns a value.</param>
internal sealed class GuardEdits(SourceEdits edits, Func<SyntaxNode, LambdaKind> kindOf)
{
    // An alias, because the colons of global:: would start a format inside an interpolated string.
    private const string Guard = "__Guard";
    private const string Passes = $"{Guard}.{nameof(ScriptGuard.Check)}()";
    private const string Check = $"{Passes};";
    private const string MayCatch = $"{Guard}.{nameof(ScriptGuard.MayCatch)}()";
    private const string MayCleanUp = $"{Guard}.{nameof(ScriptGuard.MayCleanUp)}()";

    public void Add(SyntaxNode root)
    {
        edits.InsertFirst(root.SpanStart, $"using {Guard} = global::{typeof(ScriptGuard).FullName};");
        foreach (var node in root.DescendantNodes(node => node is not LambdaExpressionSyntax || kindOf(node) != LambdaKind.ExpressionTree))
        {
            AddToRepetition(node);
            AddToFunction(node);
            AddToHandler(node);
            AddToCall(node);
        }

        RecordEdits.Add(
            edits,
            [.. root.DescendantNodes().OfType<RecordDeclarationSyntax>().Where(record => record.IsKind(SyntaxKind.RecordDeclaration))],
            Check);
    }

    private void AddToRepetition(SyntaxNode node)
    {
        var repeated = node switch
        {
            WhileStatementSyntax loop => loop.Statement,
            DoStatementSyntax loop => loop.Statement,
            ForStatementSyntax loop => loop.Statement,
            CommonForEachStatementSyntax loop => loop.Statement,
            GotoStatementSyntax jump => jump,
            _ => null,
        };
        if (repeated is not null)
        {
            edits.Wrap(repeated, $"{{{Check}", "}");
        }
        else if (node is FromClauseSyntax)
        {
            edits.Close(node.Span.End, $" where {Passes} ");
        }
    }

    private void AddToFunction(SyntaxNode node)
    {
        switch (node)
        {
            case BlockSyntax body when body.Parent is BaseMethodDeclarationSyntax or LocalFunctionStatementSyntax
                or AccessorDeclarationSyntax or AnonymousFunctionExpressionSyntax:
                edits.Insert(body.OpenBraceToken.Span.End, Prologue(body.Parent));
                break;
            case ArrowExpressionClauseSyntax { Parent: { } owner } arrow:
                var isGetter = owner is BasePropertyDeclarationSyntax;
                edits.Replace(arrow.ArrowToken.Span, (isGetter ? "{get" : "") + Opening(owner, arrow.Expression, ReturnsValue(owner)));
                edits.Close(owner.Span.End, isGetter ? "}}" : "}");
                break;
            case LambdaExpressionSyntax { ExpressionBody: { } value } when kindOf(node) is not LambdaKind.ExpressionTree and var kind:
                edits.Wrap(value, Opening(node, value, kind == LambdaKind.Value), ";}");
                break;

            // Initialisers run before the constructor's body, so `Node next = new Node();` would never reach its check.
            case TypeDeclarationSyntax type when type.Kind() is SyntaxKind.ClassDeclaration or SyntaxKind.RecordDeclaration
                && type.Members.Any(RunsBeforeConstructor):
                edits.Insert(
                    type.OpenBraceToken.Span.End,
                    FormattableString.Invariant($"private readonly bool __guard{type.SpanStart} = {Passes};"));
                break;
            case ArgumentSyntax { Parent.Parent: ConstructorInitializerSyntax or PrimaryConstructorBaseTypeSyntax } argument
                when argument.RefKindKeyword.IsKind(SyntaxKind.None) && argument.Expression is not LambdaExpressionSyntax
                && argument.DescendantNodes().Any(inner => inner is BaseObjectCreationExpressionSyntax):
                edits.Wrap(argument.Expression, $"{Passes} ? (", ") : throw null");
                break;
        }
    }

    private void AddToHandler(SyntaxNode node)
    {
        switch (node)
        {
            case CatchClauseSyntax { Filter: { } filter }:
                edits.Wrap(filter.FilterExpression, $"{MayCatch} && (", ")");
                break;
            case CatchClauseSyntax handler:
                edits.Insert(handler.Block.SpanStart, $" when ({MayCatch})");
                break;
            case FinallyClauseSyntax cleanUp when cleanUp.Block.DescendantNodes().Any(CanRunCode):
                edits.Wrap(cleanUp.Block, $"{{if ({MayCleanUp})", "}");
                break;
        }
    }

    private void AddToCall(SyntaxNode node)
    {
        if (node is not InvocationExpressionSyntax { Expression: MemberAccessExpressionSyntax member })
        {
            return;
        }

        var owner = member.Expression is IdentifierNameSyntax or MemberAccessExpressionSyntax
            ? member.Expression.GetLastToken().ValueText
            : "";
        switch (owner, member.Name.Identifier.ValueText)
        {
            case (nameof(Enumerable), nameof(Enumerable.Range) or nameof(Enumerable.Repeat)):
                edits.Wrap(node, $"{Guard}.{nameof(ScriptGuard.Watch)}(", ")");
                break;
            case (nameof(Thread), nameof(Thread.Sleep)) when !member.Expression.ToString().Contains('\n', StringComparison.Ordinal):
                edits.Replace(member.Expression.Span, Guard);
                break;
        }
    }

    private static string Opening(SyntaxNode function, ExpressionSyntax body, bool returnsValue) =>
        $"{{{Prologue(function)}{(returnsValue && body is not ThrowExpressionSyntax ? "return " : "")}";

    // A using statement calls Dispose from a finally block that the script does not spell out.
    private static string Prologue(SyntaxNode? function) =>
        function is MethodDeclarationSyntax { Identifier.ValueText: nameof(IDisposable.Dispose), ParameterList.Parameters.Count: 0 }
            && !ReturnsValue(function)
            ? $"if (!{MayCleanUp}) return;{Check}"
            : Check;

    private static bool ReturnsValue(SyntaxNode function) => function switch
    {
        MethodDeclarationSyntax method => !IsVoid(method.ReturnType),
        LocalFunctionStatementSyntax local => !IsVoid(local.ReturnType),
        AccessorDeclarationSyntax accessor => accessor.IsKind(SyntaxKind.GetAccessorDeclaration),
        _ => function is not ConstructorDeclarationSyntax,
    };

    private static bool IsVoid(TypeSyntax type) => type is PredefinedTypeSyntax { Keyword.RawKind: (int)SyntaxKind.VoidKeyword };

    private static bool RunsBeforeConstructor(MemberDeclarationSyntax member) =>
        !member.Modifiers.Any(SyntaxKind.StaticKeyword) && !member.Modifiers.Any(SyntaxKind.ConstKeyword) && member switch
        {
            FieldDeclarationSyntax field => field.Declaration.Variables.Any(variable => variable.Initializer is not null),
            PropertyDeclarationSyntax property => property.Initializer is not null,
            _ => false,
        };

    // A block that only sets variables is left unconditional, so that they still count as assigned after it.
    private static bool CanRunCode(SyntaxNode node) =>
        node is not (ExpressionStatementSyntax or AssignmentExpressionSyntax or IdentifierNameSyntax or LiteralExpressionSyntax);
}
