using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace CadBridge.Scripting;

/// <summary>
/// The members that the compiler writes for a record call themselves without end when records refer to each other.
/// Equals and GetHashCode both start by reading EqualityContract, so that and ToString are spelled out, with a check.
/// </summary>
internal static class RecordEdits
{
    private const string Contract = "EqualityContract";

    public static void Add(SourceEdits edits, IReadOnlyList<RecordDeclarationSyntax> records, string check)
    {
        var names = records.Select(record => record.Identifier.ValueText).ToHashSet();
        var sealsText = records.SelectMany(OwnToString).Any(method => method.Modifiers.Any(SyntaxKind.SealedKeyword));
        foreach (var parts in records.GroupBy(record => (record.Parent, record.Identifier.ValueText, record.Arity)))
        {
            var record = parts.First();
            var derives = parts.Any(part =>
                part.BaseList?.Types[0] is { } first && (first is PrimaryConstructorBaseTypeSyntax || names.Contains(NameOf(first.Type))));
            var access = derives ? "protected override"
                : parts.Any(part => part.Modifiers.Any(SyntaxKind.SealedKeyword)) ? "private" : "protected virtual";
            var hasContract = parts.SelectMany(part => part.Members)
                .Any(member => member is PropertyDeclarationSyntax { Identifier.ValueText: Contract });
            var members = (hasContract ? "" : $"{access} global::System.Type {Contract}{{get{{{check}return GetType();}}}}")
                + (sealsText || parts.SelectMany(OwnToString).Any() ? "" : Printing(record.Identifier.ValueText, check));
            if (record.OpenBraceToken.IsKind(SyntaxKind.None))
            {
                edits.Replace(record.SemicolonToken.Span, $"{{{members}}}");
            }
            else
            {
                edits.Insert(record.OpenBraceToken.Span.End, members);
            }
        }
    }

    private static string Printing(string name, string check) =>
        $"public override string ToString(){{{check}var text=new global::System.Text.StringBuilder(\"{name} {{ \");"
        + "return text.Append(PrintMembers(text)?\" }\":\"}\").ToString();}";

    private static IEnumerable<MethodDeclarationSyntax> OwnToString(RecordDeclarationSyntax record) =>
        record.Members.OfType<MethodDeclarationSyntax>()
            .Where(method => method is { Identifier.ValueText: nameof(ToString), ParameterList.Parameters.Count: 0 });

    private static string NameOf(TypeSyntax type) => ((type as QualifiedNameSyntax)?.Right ?? type).GetFirstToken().ValueText;
}
