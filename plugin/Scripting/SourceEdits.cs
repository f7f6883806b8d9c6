using System.Text;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.Text;

namespace CadBridge.Scripting;

/// <summary>Changes to a script's text that move no line. Edit outer nodes before inner ones, and their brackets nest.</summary>
internal sealed class SourceEdits(SyntaxTree original)
{
    private static readonly CSharpParseOptions Options = new(LanguageVersion.Latest, DocumentationMode.None, SourceCodeKind.Script);

    private readonly List<Edit> edits = [];

    public static SyntaxTree Parse(string code, CancellationToken cancellation) =>
        CSharpSyntaxTree.ParseText(SourceText.From(code, Encoding.UTF8), Options, "script", cancellation);

    public void Insert(int position, string text) => Replace(new TextSpan(position, 0), text);

    /// <summary>Inserts ahead of every other edit at that position.</summary>
    public void InsertFirst(int position, string text) => edits.Add(new(new TextSpan(position, 0), text, int.MinValue));

    public void Replace(TextSpan span, string text) => edits.Add(new(span, text, edits.Count + 1));

    /// <summary>Inserts the end of something: ahead of whatever starts there, and behind the ends of what it holds.</summary>
    public void Close(int position, string text) => edits.Add(new(new TextSpan(position, 0), text, -edits.Count - 1));

    public void Wrap(SyntaxNode node, string before, string after)
    {
        Insert(node.SpanStart, before);
        Close(node.Span.End, after);
    }

    public SyntaxTree Apply(CancellationToken cancellation)
    {
        if (edits.Count == 0)
        {
            return original;
        }

        edits.Sort((first, second) => (first.Span.Start, first.Order).CompareTo((second.Span.Start, second.Order)));
        var code = original.GetText(cancellation).ToString();
        var edited = new StringBuilder();
        var copied = 0;
        foreach (var edit in edits)
        {
            edited.Append(code, copied, edit.Span.Start - copied).Append(edit.Text);
            copied = edit.Span.End;
        }

        return Parse(edited.Append(code, copied, code.Length - copied).ToString(), cancellation);
    }

    /// <summary>Where a position in the edited text lies in the caller's.</summary>
    public int OriginalPosition(int position)
    {
        var added = 0;
        foreach (var edit in edits.TakeWhile(edit => edit.Span.Start + added <= position))
        {
            if (position < edit.Span.Start + added + edit.Text.Length)
            {
                return edit.Span.Start;
            }

            added += edit.Text.Length - edit.Span.Length;
        }

        return position - added;
    }

    public int LineOf(int position) => PlaceInOriginal(position).Line + 1;

    public string Describe(int position) =>
        FormattableString.Invariant($"Line {LineOf(position)}, column {PlaceInOriginal(position).Character + 1}");

    private LinePosition PlaceInOriginal(int position) => original.GetText().Lines.GetLinePosition(OriginalPosition(position));

    private readonly record struct Edit(TextSpan Span, string Text, int Order);
}
