using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace CadBridge.Scripting;

/// <summary>Refuses the parts of C# that could hang or close the host, and that no guard could stop once running.</summary>
internal static class SyntaxRules
{
    /// <summary>Roslyn binds recursively, and a stack overflow in it would close the host.</summary>
    private const int MaxDepth = 2000;

    /// <summary>Parsing takes time in the square of the brackets' depth, so that is checked first.</summary>
    private const int MaxBrackets = 200;

    private const string TooDeep = "The code is nested or chained too deeply. Split it into several statements.";
    private const string NoAwait =
        "MCP0001: async and await are refused, because a script holds the host's main thread. Call the synchronous method.";

    public static void RequireParsable(string code)
    {
        if (code.Count(letter => letter is '(' or '[' or '{') <= MaxBrackets)
        {
            return;
        }

        var depth = 0;
        foreach (var token in SyntaxFactory.ParseTokens(code))
        {
            depth += token.Text switch { "(" or "[" or "{" => 1, ")" or "]" or "}" => -1, _ => 0 };
            if (depth > MaxBrackets)
            {
                throw new CadException(Codes.CompilationError, TooDeep);
            }
        }
    }

    /// <returns>How deep the tree is.</returns>
    public static int Require(SyntaxNode root, SourceEdits places)
    {
        var deepest = 0;
        Stack<(SyntaxNodeOrToken Element, int Depth)> pending = new([(root, 0)]);
        while (pending.TryPop(out var next))
        {
            var refusal = next.Depth > MaxDepth
                ? (Codes.CompilationError, TooDeep)
                : RefusalOf(next.Element);
            if (refusal is var (code, message))
            {
                throw new CadException(code, $"{places.Describe(next.Element.SpanStart)}: {message}");
            }

            foreach (var child in next.Element.ChildNodesAndTokens().Reverse())
            {
                pending.Push((child, next.Depth + 1));
            }

            deepest = Math.Max(deepest, next.Depth);
        }

        return deepest;
    }

    private static (string Code, string Message)? RefusalOf(SyntaxNodeOrToken element) => element.Kind() switch
    {
        SyntaxKind.AwaitKeyword or SyntaxKind.AsyncKeyword => (Codes.CompilationError, NoAwait),
        SyntaxKind.ExternKeyword => (Codes.SandboxViolation, $"extern is refused. {SandboxRules.Native}"),
        SyntaxKind.StackAllocKeyword =>
            (Codes.SandboxViolation, "stackalloc is refused, because it can overflow the host's stack. Use an array."),
        SyntaxKind.DestructorDeclaration =>
            (Codes.SandboxViolation, "A finaliser is refused, because it runs after the script. Use IDisposable."),
        SyntaxKind.CompilationUnit when element.AsNode() is CompilationUnitSyntax unit
            && unit.GetReferenceDirectives().Count + unit.GetLoadDirectives().Count > 0 =>
            (Codes.SandboxViolation, $"#r and #load are refused. {SandboxRules.Loading}"),
        _ => null,
    };
}
