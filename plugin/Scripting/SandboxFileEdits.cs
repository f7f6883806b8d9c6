using System.Diagnostics.CodeAnalysis;
using System.Text.RegularExpressions;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Operations;

namespace CadBridge.Scripting;

/// <summary>
/// Passes the paths that a script writes or moves through <see cref="ScriptFiles"/>. Writers are known by how they and their
/// parameters are named, which covers those of the hosts and their plugins too, such as File3dm.Write and Database.SaveAs.
/// </summary>
internal sealed partial class SandboxFileEdits(Draft draft, bool inQuery, CancellationToken cancellation)
{
    private const string Files = "__Files", Use = "__FileUse";

    private readonly List<(SyntaxNode Node, string Before, string After)> wraps = [];

    private string Query => inQuery ? "true" : "false";

    /// <summary>Never false for a script that calls a writer.</summary>
    public static bool MayApply(ImportedNames imported) =>
        imported.Calls.Exists(Writer().IsMatch) || imported.MayInclude("Microsoft.CSharp.RuntimeBinder");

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

    private static bool IsWriter([NotNullWhen(true)] IMethodSymbol? method) =>
        method is { DeclaringSyntaxReferences.IsEmpty: true } && Writer().IsMatch($"{method.ContainingType}.{method.MetadataName}");

    private static FileUse? UseOf(IParameterSymbol parameter, IMethodSymbol method, FileUse writing) =>
        parameter is not { Type.SpecialType: SpecialType.System_String, RefKind: RefKind.None } ? null
        : parameter.Name.StartsWith("source", StringComparison.Ordinal) ? (IsMove(method) ? FileUse.Move : null)
        : TargetName().IsMatch(parameter.Name) ? writing
        : parameter.Name == "destinationDirectoryName" && method.Parameters.Any(other => other.Name == "overwriteFiles") ? writing
        : null;

    private static FileUse? UseOfReceiver(IMethodSymbol method, FileUse writing) =>
        method is { IsStatic: false, MethodKind: MethodKind.Ordinary, ContainingType.Name: nameof(FileInfo) or nameof(DirectoryInfo) }
        && method.Name != nameof(FileInfo.CopyTo)
            ? IsMove(method) ? FileUse.Move : writing
            : null;

    private static bool IsMove(IMethodSymbol method) => method.Name is "Move" or "MoveTo" or "Replace";

    // The name of an enum's member, or True or False. Null unless the argument is a constant.
    private static string? ConstantOf(IEnumerable<IArgumentOperation> arguments, string name) =>
        arguments.FirstOrDefault(argument => argument.Parameter?.Name == name) is { Value.ConstantValue: { HasValue: true } constant } found
            ? found.Parameter!.Type.GetMembers().OfType<IFieldSymbol>().FirstOrDefault(field => Equals(field.ConstantValue, constant.Value))
                ?.Name ?? constant.Value?.ToString()
            : null;

    private void Inspect(SyntaxNode node)
    {
        if (node is not (InvocationExpressionSyntax or BaseObjectCreationExpressionSyntax or ConstructorInitializerSyntax
            or MemberAccessExpressionSyntax or IdentifierNameSyntax))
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
            case IMethodReferenceOperation or IDynamicInvocationOperation or IDynamicObjectCreationOperation:
                RequireNoWriter(node);
                break;
        }
    }

    private void Guard(SyntaxNode call, IMethodSymbol method, IReadOnlyList<IArgumentOperation> arguments, IOperation? receiver)
    {
        var mode = ConstantOf(arguments, "mode");
        if (mode == "Read" || ConstantOf(arguments, "access") == "Read")
        {
            return;
        }

        var result = method.MethodKind == MethodKind.Constructor ? method.ContainingType : method.ReturnType;
        if (mode == nameof(FileMode.Open) && result.Name == nameof(FileStream) && !method.Parameters.Any(each => each.Name == "access")
            && call is ExpressionSyntax && receiver is not IConditionalAccessInstanceOperation)
        {
            wraps.Add((call, $"{Files}.{nameof(ScriptFiles.ReadOnlyIfProtected)}(", $", {Query})"));
            return;
        }

        var appends = method.Name.StartsWith("Append", StringComparison.Ordinal)
            || mode == nameof(FileMode.Append)
            || ConstantOf(arguments, "append") == bool.TrueString;
        var writing = appends ? FileUse.Append : FileUse.Replace;
        Check(receiver?.Syntax, UseOfReceiver(method, writing));
        foreach (var argument in arguments.Where(argument => argument.ArgumentKind == ArgumentKind.Explicit))
        {
            Check((argument.Syntax as ArgumentSyntax)?.Expression ?? argument.Value.Syntax, UseOf(argument.Parameter!, method, writing));
        }
    }

    private void Check(SyntaxNode? path, FileUse? use)
    {
        if (path is not null && use is not null)
        {
            wraps.Add((path, $"{Files}.{nameof(ScriptFiles.Check)}(", $", {Use}.{use}, {Query})"));
        }
    }

    private void RequireNoWriter(SyntaxNode node)
    {
        var info = draft.Model.GetSymbolInfo(node, cancellation);
        var writer = info.CandidateSymbols.Append(info.Symbol).OfType<IMethodSymbol>().FirstOrDefault(method => IsWriter(method)
            && (UseOfReceiver(method, default) is not null || method.Parameters.Any(each => UseOf(each, method, default) is not null)));
        if (writer is not null)
        {
            throw new CadException(
                Codes.SandboxViolation,
                $"{draft.Edits.Describe(node.SpanStart)}: {writer.ContainingType.Name}.{writer.Name} writes files, so its path must be "
                + "checked. Call it directly, not as a delegate, and with no dynamic argument.");
        }
    }

    [GeneratedRegex("""
        ^System\.IO\.File(Info)?\.(Append\w+|Create|CreateText|Open|OpenWrite|OpenHandle|Copy|CopyTo|Move|MoveTo|Replace)$
        | ^System\.IO\.Directory(Info)?\.Move(To)?$
        | ^System\.IO\.FileStream\.\.ctor$
        | ^System\.IO\.Compression\.ZipFile\w*\.(Open|CreateFromDirectory|ExtractTo\w+)$
        | \.MemoryMappedFile\.CreateFromFile$
        | Writer\.(\.ctor|Create)$
        | (?<!^System\.Console|Writer|Stream)\.(Write|Save|Export)\w*$
        | ^Autodesk\..*\.((Dxf|Dwg|Acis|Stl)Out|BeginDocument|GenerateXMLReport|ReportQuantities)$
        """, RegexOptions.IgnorePatternWhitespace)]
    private static partial Regex Writer();

    [GeneratedRegex("(?<!styleSheet)(path|file|filename|fullname)$", RegexOptions.IgnoreCase | RegexOptions.CultureInvariant)]
    private static partial Regex TargetName();
}
