using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace CadBridge.Scripting;

/// <summary>Compiles scripts as Roslyn submissions. The core finds this class by its name.</summary>
public sealed class RoslynCompiler(ScriptProfile profile) : IScriptCompiler
{
    // Roslyn binds recursively. The large stack holds the deepest script that SyntaxRules allows.
    private const int DepthForAnyStack = 60;
    private const int LargeStackBytes = 64 << 20;

    private const string ValidAsWritten =
        "In a script a finally block may be skipped, and a parameter is no constant. Write this part without relying on either.";

    // Errors that a reference outside the usual set can cure: an unknown name, namespace, member or assembly.
    private static readonly HashSet<string> Unresolved = ["CS0012", "CS0103", "CS0234", "CS0246", "CS0400", "CS1061", "CS1069"];

    private readonly References references = new(profile);
    private readonly Sandbox sandbox = new(profile);

    public ScriptBinary Compile(ScriptSource source, CancellationToken cancellation)
    {
        SyntaxRules.RequireParsable(source.Code);
        var tree = SourceEdits.Parse(source.Code, cancellation);
        var depth = SyntaxRules.Require(tree.GetRoot(cancellation), new SourceEdits(tree));
        try
        {
            return depth <= DepthForAnyStack
                ? Compile(source, tree, cancellation)
                : OnLargeStack(() => Compile(source, tree, cancellation));
        }
        catch (NullReferenceException fault)
        {
            throw new CadException(
                Codes.CompilationError,
                "The compiler failed on this script. It is known to fail on a top-level var (a, b) = x switch { ... }: "
                + "assign the tuple to one variable instead.",
                fault);
        }
    }

    public ApiMatches LookUp(ApiQuery query) => references.Api.Search(query);

    public string? PathOf(string assemblyName) => references.Files.PathOf(assemblyName);

    private static T OnLargeStack<T>(Func<T> work)
    {
        var task = new Task<T>(work);
        new Thread(() => task.RunSynchronously(), LargeStackBytes) { IsBackground = true }.Start();
        return task.GetAwaiter().GetResult();
    }

    private ScriptBinary Compile(ScriptSource source, SyntaxTree tree, CancellationToken cancellation)
    {
        var root = tree.GetCompilationUnitRoot(cancellation);
        if (Draft.ErrorsAmong(tree.GetDiagnostics(cancellation)) is { Count: > 0 } syntaxErrors)
        {
            throw ErrorReport.Of(syntaxErrors, new SourceEdits(tree), Hints.ForSyntax);
        }

        if (root.Members.Count == 0)
        {
            throw CadException.Invalid(
                "The script has no statement. Check that a // comment does not run over the code: it needs a real line break.");
        }

        // Most scripts need one pass: the usual references, and lambdas that all return a value.
        var draft = Guarded(references.Usual, _ => LambdaKind.Value);
        var output = draft.Emit();
        if (output is null)
        {
            var plain = WithoutErrors(basis => new Draft(basis, Aliased(), cancellation));
            var kinds = plain.LambdaKinds();
            draft = Guarded(plain.References, lambda => kinds[((LambdaExpressionSyntax)lambda).ArrowToken.SpanStart]);
            output = draft.Emit();
        }

        var (image, symbols) = output ?? throw ErrorReport.Of(draft.Errors, draft.Edits, _ => ValidAsWritten);
        var imported = new ImportedNames(image);
        var notes = sandbox.Inspect(draft, imported, source.ReadOnly, cancellation);
        if (SandboxFileEdits.MayApply(imported) && new SandboxFileEdits(draft, source.ReadOnly, cancellation).Apply() is { } withFileChecks)
        {
            (image, symbols) = withFileChecks.Emit() ?? throw new CadException(
                Codes.SandboxViolation, "A path that the script writes to cannot be checked. Put its FileInfo in a variable first.");
        }

        return new(image, symbols, DeclarationEdits.HasStaticState(root), notes) { Calls = imported.Calls };

        SourceEdits Aliased()
        {
            var edits = new SourceEdits(tree);
            DeclarationEdits.AddAliases(edits, root, profile.Aliases);
            return edits;
        }

        Draft Guarded(CSharpCompilation basis, Func<SyntaxNode, LambdaKind> kindOf)
        {
            var edits = Aliased();
            DeclarationEdits.AddParameters(edits, root, source.ParameterNames);
            new GuardEdits(edits, kindOf).Add(root);
            return new(basis, edits, cancellation);
        }
    }

    /// <summary>The script as written, against the fewest references that it compiles with. Throws its errors if none do.</summary>
    private Draft WithoutErrors(Func<CSharpCompilation, Draft> against)
    {
        var draft = against(references.Usual);
        if (draft.Errors.Exists(error => Unresolved.Contains(error.Id))
            && against(references.All) is var wider
            && wider.Errors.Count < draft.Errors.Count)
        {
            draft = wider;
        }

        return draft.Errors.Count == 0
            ? draft
            : throw ErrorReport.Of(draft.Errors, draft.Edits, new Hints(draft, profile, () => references.All).For, profile.PartialApiNote);
    }
}
