using System.Text;
using System.Xml;
using CadBridge.Core;

namespace CadBridge.LandXml.Xml;

/// <summary>Turns a file's bytes into elements and meshes, in one pass.</summary>
internal sealed class Parser
{
    public const int MaxDepth = 64;
    public const int MaxElements = 5_000_000;

    private readonly XmlReader reader;
    private readonly IXmlLineInfo place;

    // The text of every open element, outermost first.
    private char[] text = new char[1024];
    private int textLength;
    private int tagCount;
    private int elementCount;

    static Parser() => Encoding.RegisterProvider(CodePagesEncodingProvider.Instance);

    private Parser(XmlReader reader) => (this.reader, place) = (reader, (IXmlLineInfo)reader);

    public static Element Parse(byte[] bytes)
    {
        var settings = new XmlReaderSettings { DtdProcessing = DtdProcessing.Prohibit, XmlResolver = null, IgnoreComments = true };
        XmlReader? reader = null;
        try
        {
            reader = XmlReader.Create(new MemoryStream(bytes), settings);
            return new Parser(reader).ReadDocument();
        }
        catch (XmlException error)
        {
            var line = Math.Max(1, Math.Max(error.LineNumber, (reader as IXmlLineInfo)?.LineNumber ?? 0));
            throw error.LineNumber == 0 && error.Message.Contains("DTD", StringComparison.Ordinal)
                ? Refusal(line, "The file has a DOCTYPE, which LandXML does not use and which is never read. Delete it in a copy.")
                : Refusal(line, $"The file is not well-formed XML. {error.Message} Export it again, or mend that line in a copy.");
        }
        finally
        {
            reader?.Dispose();
        }
    }

    /// <summary>The encoding in which <see cref="Parse"/> reads these bytes.</summary>
    public static Encoding EncodingOf(byte[] bytes)
    {
        using var reader = new XmlTextReader(new MemoryStream(bytes)) { DtdProcessing = DtdProcessing.Prohibit, XmlResolver = null };
        reader.MoveToContent();
        return reader.Encoding!;
    }

    public static CadException Refusal(int line, string message) =>
        new(Codes.FileError, FormattableString.Invariant($"Line {line}: {message}"));

    private Element ReadDocument()
    {
        reader.MoveToContent();
        if (reader.LocalName != "LandXML")
        {
            throw Refusal(place.LineNumber, $"The file starts with <{Names.Shorten(reader.Name)}>, not <LandXML>. Export it as LandXML.");
        }

        var root = ReadElement(null);
        while (reader.Read())
        {
            // What follows the root must be well-formed too.
        }

        return root;
    }

    private Element ReadElement(Element? parent)
    {
        var element = new Element(reader.LocalName) { Prefix = reader.Prefix, Index = tagCount++, Line = place.LineNumber };
        if (reader.Depth >= MaxDepth || ++elementCount > MaxElements)
        {
            var limit = FormattableString.Invariant($"{MaxDepth} levels, or {MaxElements:N0} elements besides surfaces' points and faces");
            throw Refusal(element.Line, $"The file has more than {limit}. Export fewer objects at a time.");
        }

        parent?.Adopt(element);
        element.Mesh = element.Name == "Definition" ? new() : null;
        while (reader.MoveToNextAttribute())
        {
            element.With(reader.Name, reader.Value);
        }

        reader.MoveToElement();
        var content = ReadContent(element);
        element.Text = content.IsWhiteSpace() ? "" : content.ToString();
        return element;
    }

    /// <summary>Reads to the element's end. Its own text is good until the next read.</summary>
    private ReadOnlySpan<char> ReadContent(Element? element)
    {
        var start = textLength;
        var mesh = element?.Name is "Pnts" or "Faces" ? element.Parent?.Mesh : null;
        for (var isOpen = !reader.IsEmptyElement; isOpen && reader.Read();)
        {
            switch (reader.NodeType)
            {
                case XmlNodeType.Element when mesh is not null:
                    ReadMeshPart(element!, mesh);
                    break;
                case XmlNodeType.Element:
                    ReadElement(element);
                    break;
                case XmlNodeType.Text or XmlNodeType.CDATA:
                case XmlNodeType.Whitespace or XmlNodeType.SignificantWhitespace when textLength > start:
                    AppendText();
                    break;
                case XmlNodeType.EndElement:
                    isOpen = false;
                    break;
            }
        }

        var content = text.AsSpan(start, textLength - start);
        textLength = start;
        return content;
    }

    private void ReadMeshPart(Element list, Mesh mesh)
    {
        var line = place.LineNumber;
        switch (reader.LocalName)
        {
            case "F":
                tagCount++;
                var isInvisible = reader.HasAttributes && reader.GetAttribute("i")?.Trim() is "1" or "true";
                mesh.AddFace(ReadContent(null), isInvisible, line);
                break;
            case "P" when reader.AttributeCount > 1 && reader.GetAttribute("pntRef") is not null:
                mesh.AddReferringPoint(ReadElement(list));
                break;
            case "P":
                tagCount++;
                mesh.AddPoint(reader.GetAttribute("id"), ReadContent(null), line);
                break;
            default:
                ReadElement(list);
                break;
        }
    }

    private void AppendText()
    {
        int read;
        do
        {
            if (text.Length - textLength < 256)
            {
                Array.Resize(ref text, 2 * text.Length);
            }

            read = reader.ReadValueChunk(text, textLength, text.Length - textLength);
            textLength += read;
        }
        while (read > 0);
    }
}
