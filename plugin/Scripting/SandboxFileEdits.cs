using System.Diagnostics.CodeAnalysis;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Operations;

namespace CadBridge.Scripting;

/// <summary>Passes each path that a script gives to one of the <see cref="FileWriters"/> through <see cref="ScriptFiles"/>.</summary>
internal sealed class SandboxFileEdits(Draft draft, bool inQuery, CancellationToken cancellation)
{
    private const string Files = "__Files", Use = "__FileUse";

    private readonly List<(SyntaxNode Node, string Before, string After)> wraps = [];

    private string Query => inQuery ? "true" : "false";

    /// <summary>Never false for a script that calls a writer.</summary>
    public static bool MayApply(ImportedNames imported) =>
        imported.Calls.Exists(FileWriters.MayWrite) || imported.MayInclude("Microsoft.CSharp.RuntimeBinder");

    /// <summary>The script with the checks in place, or null if it needs none.</summary>
    public Draft? Apply()
    {
        var root = draft.Tree.GetRoot(cancellation);
        foreach (var node in root.DescendantNodes(node => node is not UsingDirectiveSyntax))
        {
            Inspect(node);
        }

        var edits = new SourceEdits(draft.Tree);
        edits.InsertFirst(
            root.SpanStart, $"using {Files} = global::{typeof(ScriptFiles).FullName}; using {Use} = global::{typeof(FileUse).FullName};");
        foreach (var (node, before, after) in wraps.OrderByDescending(wrap => wrap.Node.Span.Length))
        {
            edits.Wrap(node, before, after);
        }

        return wraps.Count > 0 ? new(draft.References, edits, cancellation) : null;
    }

    private static string NameOf(IMethodSymbol method) => $"{method.ContainingType}.{method.MetadataName}";

    private static bool IsWriter([NotNullWhen(true)] IMethodSymbol? method) =>
        method is { DeclaringSyntaxReferences.IsEmpty: true } && FileWriters.MayWrite(NameOf(method));

    private static bool HidesItsFiles(IMethodSymbol writer) => FileWriters.Listed.GetValueOrDefault(NameOf(writer)) is [];

    private static IEnumerable<(WrittenPath Path, FileUse Use)> PathsOf(IMethodSymbol writer, FileUse writing)
    {
        if (FileWriters.Listed.TryGetValue(NameOf(writer), out var listed))
        {
            return listed.Where(path => path.Parameter is null || Takes(writer, path.Parameter)).Select(path => (path, writing));
        }

        List<(WrittenPath, FileUse)> paths = [];
        var moves = writer.Name is "Move" or "MoveTo" or "Replace";
        if (writer is { IsStatic: false, MethodKind: MethodKind.Ordinary, ContainingType.Name: nameof(FileInfo) or nameof(DirectoryInfo) }
            && writer.Name != nameof(FileInfo.CopyTo))
        {
            paths.Add((new(null, nameof(FileInfo.FullName)), moves ? FileUse.Move : writing));
        }

        foreach (var name in writer.Parameters.Where(IsTextGiven).Select(parameter => parameter.Name))
        {
            var isSource = name.StartsWith("source", StringComparison.Ordinal);
            var isTarget = FileWriters.IsTarget(name) || (name == "destinationDirectoryName" && Takes(writer, "overwriteFiles"));
            if (isSource ? moves : isTarget)
            {
                paths.Add((new(name), isSource ? FileUse.Move : writing));
            }
        }

        return paths;
    }

    private static bool Takes(IMethodSymbol method, string name) => method.Parameters.Any(parameter => parameter.Name == name);

    private static bool IsTextGiven(IParameterSymbol parameter) =>
        parameter is { Type.SpecialType: SpecialType.System_String, RefKind: not RefKind.Out };

    // The name of an enum's member, or True or False. Null unless the argument is a constant.
    private static string? ConstantOf(IEnumerable<IArgumentOperation> arguments, string name) =>
        arguments.FirstOrDefault(argument => argument.Parameter?.Name == name) is { Value.ConstantValue: { HasValue: true } constant } found
            ? found.Parameter!.Type.GetMembers().OfType<IFieldSymbol>().FirstOrDefault(field => Equals(field.ConstantValue, constant.Value))
                ?.Name ?? constant.Value?.ToString()
            : null;

    private static SyntaxNode? Given(IEnumerable<IArgumentOperation> arguments, string name) =>
        arguments.FirstOrDefault(argument => argument.Parameter?.Name == name) is { ArgumentKind: ArgumentKind.Explicit } found
            ? (found.Syntax as ArgumentSyntax)?.Expression ?? found.Value.Syntax
            : null;

    private void Inspect(SyntaxNode node)
    {
        if (node is not (InvocationExpressionSyntax or BaseObjectCreationExpressionSyntax or ConstructorInitializerSyntax
            or AssignmentExpressionSyntax or MemberAccessExpressionSyntax or IdentifierNameSyntax))
        {
            return;
        }

        switch (draft.Model.GetOperation(node, cancellation))
        {
            case IInvocationOperation call when IsWriter(call.TargetMethod):
                Guard(node, call.TargetMethod, call.Arguments, call.Instance);
                break;
            case IObjectCreationOperation creation when IsWriter(creation.Constructor):
                Guard(node, creation.Constructor, creation.Arguments, receiver: null);
                break;
            case ISimpleAssignmentOperation { Target: IPropertyReferenceOperation { Property.SetMethod: { } setter } }
                when node is AssignmentExpressionSyntax assignment && FileWriters.Listed.ContainsKey(NameOf(setter)):
                Check(assignment.Right, property: null, FileUse.Replace);
                break;
            case IDynamicInvocationOperation { Operation: IDynamicMemberReferenceOperation member, Arguments: [var first, ..] }
                when member.Instance?.Type is IDynamicTypeSymbol && FileWriters.WritesFirstArgument(member.MemberName):
                wraps.Add((first.Syntax, $"{Files}.{nameof(ScriptFiles.CheckIfText)}((object)(", $"), {Query})"));
                break;
            case IMethodReferenceOperation or IDynamicInvocationOperation or IDynamicObjectCreationOperation:
                RequireNoWriter(node);
                break;
        }
    }

    private void Guard(SyntaxNode call, IMethodSymbol method, IReadOnlyList<IArgumentOperation> arguments, IOperation? receiver)
    {
        if (inQuery && HidesItsFiles(method))
        {
            throw Refusal(call, method, "chooses the files that it writes, and a query may not replace any. Use the execute tool.");
        }

        var mode = ConstantOf(arguments, "mode");
        if (mode is "Read" or "Read3dm" || ConstantOf(arguments, "access") == "Read")
        {
            return;
        }

        var result = method.MethodKind == MethodKind.Constructor ? method.ContainingType : method.ReturnType;
        if (mode == nameof(FileMode.Open) && result.Name == nameof(FileStream) && !Takes(method, "access")
            && call is ExpressionSyntax && receiver is not IConditionalAccessInstanceOperation)
        {
            wraps.Add((call, $"{Files}.{nameof(ScriptFiles.ReadOnlyIfProtected)}(", $", {Query})"));
            return;
        }

        var appends = method.Name.StartsWith("Append", StringComparison.Ordinal)
            || mode == nameof(FileMode.Append)
            || ConstantOf(arguments, "append") == bool.TrueString;
        foreach (var (path, use) in PathsOf(method, appends ? FileUse.Append : FileUse.Replace))
        {
            if ((path.Parameter is null ? receiver?.Syntax : Given(arguments, path.Parameter)) is { } given)
            {
                Check(given, path.Property, use);
            }
        }
    }

    private void Check(SyntaxNode given, string? property, FileUse use)
    {
        var byReference = given.Parent is ArgumentSyntax argument && argument.RefKindKeyword.IsKind(SyntaxKind.RefKeyword);
        var selector = property is null ? "" : $", owner => owner.{property}";
        wraps.Add((given, $"{Files}.{nameof(ScriptFiles.Check)}({(byReference ? "ref " : "")}", $"{selector}, {Use}.{use}, {Query})"));
    }

    private void RequireNoWriter(SyntaxNode node)
    {
        var info = draft.Model.GetSymbolInfo(node, cancellation);
        var writer = info.CandidateSymbols.Append(info.Symbol).OfType<IMethodSymbol>()
            .FirstOrDefault(method => IsWriter(method) && (HidesItsFiles(method) || PathsOf(method, FileUse.Replace).Any()));
        if (writer is not null)
        {
            throw Refusal(
                node,
                writer,
                "writes files, so its path must be checked. Call it directly, not as a delegate, and with no dynamic argument.");
        }
    }

    private CadException Refusal(SyntaxNode node, IMethodSymbol writer, string reason) =>
        new(Codes.SandboxViolation, $"{draft.Edits.Describe(node.SpanStart)}: {writer.ContainingType.Name}.{writer.Name} {reason}");
}
