namespace CadBridge.LandXml.Xml;

/// <summary>Why one object of a file cannot be read.</summary>
internal sealed class BadContentException(int line, FormattableString cause) : Exception(FormattableString.Invariant(cause))
{
    public BadContentException(Element element, FormattableString cause)
        : this(element.Line, cause)
    {
    }

    public int Line { get; } = line;
}
