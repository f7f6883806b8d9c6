using System.Buffers;
using System.Globalization;
using System.Text;
using System.Text.RegularExpressions;

namespace CadBridge.LandXml.Xml;

/// <summary>Writes an edited tree by copying the source's text wherever no edit touched it.</summary>
internal sealed partial class Printer
{
    private static readonly SearchValues<char> Plain =
        SearchValues.Create([.. Enumerable.Range(' ', '~' - ' ' + 1).Select(code => (char)code).Except("&<>\"'")]);

    private readonly SourceText source;
    private readonly TextWriter output;
    private readonly string indentStep;

    private Printer(SourceText source, TextWriter output, string indentStep) =>
        (this.source, this.output, this.indentStep) = (source, output, indentStep);

    public static void Print(SourceText source, Element root, Stream target)
    {
        // The source's text has its own byte order mark, so the writer must add none.
        var encoding = source.Encoding switch
        {
            UTF8Encoding => new UTF8Encoding(false),
            UnicodeEncoding => new UnicodeEncoding(source.Encoding.CodePage == Encoding.BigEndianUnicode.CodePage, false),
            var other => other,
        };
        using var output = new StreamWriter(target, encoding, 1 << 16, leaveOpen: true);
        var extent = source.Of(root);
        output.Write(source.Text.AsSpan(0, extent.Start));
        new Printer(source, output, source.IndentOf(root.Slots[0])).Write(root, root.Prefix, "");
        output.Write(source.Text.AsSpan(extent.End));
    }

    [GeneratedRegex("""(?<lead>\s+(?<name>[^\s=]+)\s*=\s*)("[^"]*"|'[^']*')""")]
    private static partial Regex AttributePattern();

    private static string Qualified(string prefix, string name) => prefix == "" ? name : $"{prefix}:{name}";

    /// <param name="prefix">The parent's, which a new element takes so as to be in the same namespace.</param>
    private void Write(Element element, string prefix, string indent)
    {
        if (element.Index < 0)
        {
            WriteNew(element, prefix, indent);
            return;
        }

        var extent = source.Of(element);
        var isEmptyTag = extent.ContentStart == extent.End;
        var opens = isEmptyTag && (element.HasNewText || element.Children.Any());
        WriteStartTag(element, Slice(extent.Start, extent.ContentStart - (isEmptyTag ? "/>" : ">").Length));
        output.Write(isEmptyTag && !opens ? "/>" : ">");
        if (element.HasNewText)
        {
            WriteEscaped(element.Text);
        }
        else
        {
            WriteContent(element, extent);
        }

        output.Write(opens ? $"</{Qualified(element.Prefix, element.Name)}>" : Slice(extent.ContentEnd, extent.End));
    }

    private void WriteContent(Element element, Extent extent)
    {
        var copied = extent.ContentStart;
        string? indent = null;
        foreach (var child in element.Slots)
        {
            if (!child.IsInserted)
            {
                var before = Slice(copied, source.Of(child).Start);
                output.Write(child.IsRemoved ? before.TrimEnd() : before);
                copied = source.Of(child).End;
            }

            if (child.IsRemoved)
            {
                continue;
            }

            if (child.IsInserted)
            {
                StartLine(indent ??= source.IndentOf(element) + indentStep);
            }

            Write(child, element.Prefix, indent ?? "");
        }

        output.Write(Slice(copied, extent.ContentEnd));
        if (indent is not null && copied == extent.ContentEnd)
        {
            StartLine(source.IndentOf(element));
        }
    }

    /// <param name="tag">The source's start tag, without its closing bracket.</param>
    private void WriteStartTag(Element element, ReadOnlySpan<char> tag)
    {
        if (element.ChangedAttributes is null)
        {
            output.Write(tag);
            return;
        }

        var (unwritten, copied) = (element.ChangedAttributes.ToHashSet(), 0);
        foreach (Match match in AttributePattern().Matches(tag.ToString()))
        {
            var name = match.Groups["name"].Value;
            if (unwritten.Remove(name))
            {
                output.Write(tag[copied..match.Index]);
                WriteAttribute(match.Groups["lead"].Value, element[name]);
                copied = match.Index + match.Length;
            }
        }

        var rest = tag[copied..];
        output.Write(rest.TrimEnd());
        foreach (var (name, value) in element.Attributes.Where(attribute => unwritten.Contains(attribute.Key)))
        {
            WriteAttribute($" {name}=", value);
        }

        output.Write(rest[rest.TrimEnd().Length..]);
    }

    private void WriteNew(Element element, string prefix, string indent)
    {
        var name = Qualified(prefix, element.Name);
        output.Write($"<{name}");
        foreach (var (attribute, value) in element.Attributes)
        {
            WriteAttribute($" {attribute}=", value);
        }

        if (element is { Text: "", Slots.Count: 0, Streamed: null })
        {
            output.Write("/>");
            return;
        }

        output.Write('>');
        WriteEscaped(element.Text);
        if (element.Text == "")
        {
            var inner = indent + indentStep;
            foreach (var child in element.Streamed ?? element.Children)
            {
                StartLine(inner);
                Write(child, prefix, inner);
            }

            StartLine(indent);
        }

        output.Write($"</{name}>");
    }

    private void WriteAttribute(string lead, string? value)
    {
        if (value is not null)
        {
            var quote = value.Contains('"') ? '\'' : '"';
            output.Write(lead);
            output.Write(quote);
            WriteEscaped(value, quote);
            output.Write(quote);
        }
    }

    private void WriteEscaped(string text, char quote = '"')
    {
        if (!text.AsSpan().ContainsAnyExcept(Plain))
        {
            output.Write(text);
            return;
        }

        // A parser turns a bare tab or line end in an attribute into a space, and an older encoding lacks most characters.
        var holdsAny = source.Encoding is UTF8Encoding or UnicodeEncoding;
        foreach (var rune in text.EnumerateRunes())
        {
            output.Write(rune.Value switch
            {
                '&' => "&amp;",
                '<' => "&lt;",
                '>' => "&gt;",
                var code when code < ' ' || code == quote || (code > '~' && !holdsAny) =>
                    $"&#{code.ToString(CultureInfo.InvariantCulture)};",
                _ => rune.ToString(),
            });
        }
    }

    private void StartLine(string indent)
    {
        output.Write(source.NewLine);
        output.Write(indent);
    }

    private ReadOnlySpan<char> Slice(int start, int end) => source.Text.AsSpan(start, end - start);
}
