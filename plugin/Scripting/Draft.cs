using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Emit;

namespace CadBridge.Scripting;

/// <summary>A script with some edits applied, against one set of references.</summary>
internal sealed class Draft
{
    private static readonly EmitOptions WithLines = new(debugInformationFormat: DebugInformationFormat.PortablePdb);

    private readonly CSharpCompilation compilation;
    private readonly CancellationToken cancellation;
    private SemanticModel? model;
    private List<Diagnostic>? errors;

    public Draft(CSharpCompilation references, SourceEdits edits, CancellationToken cancellation)
    {
        (References, Edits, this.cancellation) = (references, edits, cancellation);
        Tree = edits.Apply(cancellation);
        compilation = references.AddSyntaxTrees(Tree);
    }

    public CSharpCompilation References { get; }

    public SourceEdits Edits { get; }

    public SyntaxTree Tree { get; }

    public SemanticModel Model => model ??= compilation.GetSemanticModel(Tree);

    public List<Diagnostic> Errors => errors ??= ErrorsAmong(compilation.GetDiagnostics(cancellation));

    public static List<Diagnostic> ErrorsAmong(IEnumerable<Diagnostic> diagnostics) =>
        [.. diagnostics.Where(diagnostic => diagnostic.Severity == DiagnosticSeverity.Error)
            .OrderBy(error => error.Location.SourceSpan.Start)];

    /// <summary>Null if there are <see cref="Errors"/>.</summary>
    public (byte[] Image, byte[] Symbols)? Emit()
    {
        using MemoryStream image = new(), symbols = new();
        var result = compilation.Emit(image, symbols, options: WithLines, cancellationToken: cancellation);
        errors = ErrorsAmong(result.Diagnostics);
        return result.Success ? (image.ToArray(), symbols.ToArray()) : null;
    }

    /// <summary>What each lambda was converted to, by the position of its arrow in the caller's text.</summary>
    public Dictionary<int, LambdaKind> LambdaKinds() =>
        Tree.GetRoot(cancellation).DescendantNodes().OfType<LambdaExpressionSyntax>().ToDictionary(
            lambda => Edits.OriginalPosition(lambda.ArrowToken.SpanStart),
            lambda => Model.GetTypeInfo(lambda, cancellation).ConvertedType is { Name: "Expression" or "LambdaExpression" }
                ? LambdaKind.ExpressionTree
                : Model.GetSymbolInfo(lambda, cancellation).Symbol is IMethodSymbol { ReturnsVoid: true } ? LambdaKind.Void
                : LambdaKind.Value);
}
