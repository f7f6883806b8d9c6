using System.Text;

namespace CadBridge.LandXml.Xml;

/// <summary>Where an element lies in the text. The content of an empty-element tag starts and ends after it.</summary>
internal readonly record struct Extent(int Start, int ContentStart, int ContentEnd, int End);

/// <summary>The text of a file that has been parsed, and so is well-formed, with the place of each element in it.</summary>
internal sealed class SourceText
{
    private readonly List<Extent> extents = [];

    public SourceText(byte[] bytes)
    {
        // The parser takes any byte in an ASCII file for the character of that number, as Latin-1 does.
        Encoding = Parser.EncodingOf(bytes) is var stated && stated is ASCIIEncoding ? Encoding.Latin1 : stated;
        Text = Encoding.GetString(bytes);
        FindElements();
        NewLine = Text.Contains("\r\n", StringComparison.Ordinal) ? "\r\n" : "\n";
    }

    public Encoding Encoding { get; }

    /// <summary>It starts with the byte order mark, if the file does.</summary>
    public string Text { get; }

    public string NewLine { get; }

    public Extent Of(Element element) => extents[element.Index];

    /// <summary>The spaces and tabs before an element's start tag.</summary>
    public string IndentOf(Element element)
    {
        var before = Text.AsSpan(0, Of(element).Start);
        return before[before.TrimEnd(" \t").Length..].ToString();
    }

    private void FindElements()
    {
        var open = new Stack<int>();
        for (int start = Text.IndexOf('<'), end; start >= 0; start = Text.IndexOf('<', end))
        {
            switch (Text[start + 1])
            {
                case '?':
                    end = After("?>", start);
                    break;
                case '!':
                    end = After(Text[start + 2] == '-' ? "-->" : "]]>", start + 4);
                    break;
                case '/':
                    end = After(">", start);
                    var closed = open.Pop();
                    extents[closed] = extents[closed] with { ContentEnd = start, End = end };
                    break;
                default:
                    end = AfterStartTag(start);
                    if (Text[end - 2] != '/')
                    {
                        open.Push(extents.Count);
                    }

                    extents.Add(new(start, end, end, end));
                    break;
            }
        }
    }

    private int After(string mark, int from) => Text.IndexOf(mark, from, StringComparison.Ordinal) + mark.Length;

    private int AfterStartTag(int position)
    {
        for (; Text[position] != '>'; position++)
        {
            if (Text[position] is '"' or '\'')
            {
                position = Text.IndexOf(Text[position], position + 1);
            }
        }

        return position + 1;
    }
}
