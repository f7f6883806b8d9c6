using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Reading;

/// <summary>An item as the standard elements give it.</summary>
/// <param name="Element">Null for one that is only named, such as a feature line's layer.</param>
/// <param name="Basis">The other elements from which it was worked out.</param>
internal sealed record Found(Item Item, Element? Element, IReadOnlyList<Element> Basis);

/// <summary>One reading of a file's standard elements. The reader of each kind adds what it finds.</summary>
internal sealed class SiteReader
{
    private readonly Func<int, Found, long> handleOf;
    private readonly Dictionary<(Type, string), long> named = [];
    private readonly Dictionary<Element, long> handles = [];

    /// <param name="handleOf">Gives the handle of an item, from its place among those found.</param>
    public SiteReader(Element root, Func<int, Found, long> handleOf)
    {
        (Root, Units, Points, this.handleOf) = (root, new(root), new(root), handleOf);
        PointReader.Read(this);
        SurfaceReader.Read(this);
        AlignmentReader.Read(this);
        ParcelReader.Read(this);
        FeatureLineReader.Read(this);
        PipeReader.Read(this);
    }

    public Element Root { get; }

    public FileUnits Units { get; }

    public NamedPoints Points { get; }

    public List<Found> Found { get; } = [];

    public Dictionary<Element, Unread> Unread { get; } = [];

    /// <summary>Adds an item, or lists its element as unread and gives null.</summary>
    public T? Try<T>(Element element, Func<T> read, params Element[] basis)
        where T : Item
    {
        try
        {
            return Add(read(), element, basis);
        }
        catch (BadContentException error)
        {
            Refuse(element, error.Line, error.Message, typeof(T));
        }
        catch (GeometryException error)
        {
            Refuse(element, element.Line, error.Message, typeof(T));
        }

        return null;
    }

    public T Add<T>(T item, Element? element, params Element[] basis)
        where T : Item
    {
        var added = (Item)item with { Handle = handleOf(Found.Count, new(item, element, basis)) };
        Found.Add(new(added, element, basis));
        named.TryAdd((typeof(T), added.Name), added.Handle);
        if (element is not null)
        {
            handles[element] = added.Handle;
        }

        return (T)added;
    }

    /// <summary>The first item of a kind that has this name, or 0.</summary>
    public long HandleOf<T>(string name) => named.GetValueOrDefault((typeof(T), name));

    /// <summary>The item that an element gave, or 0.</summary>
    public long HandleOf(Element element) => handles.GetValueOrDefault(element);

    /// <summary>The handle of an item that the file names without describing it.</summary>
    public long Implied<T>(string name)
        where T : Item, new() => HandleOf<T>(name) is not 0 and var handle ? handle : Add(new T { Name = name }, null).Handle;

    /// <summary>An element's name, or for one that has none, the next of "Site 1", "Site 2" and so on.</summary>
    public static Func<Element, string> Namer(string stem, IEnumerable<Element> elements)
    {
        var taken = elements.Select(Values.Label).ToHashSet(StringComparer.OrdinalIgnoreCase);
        var free = new FreeNumbers(number => taken.Contains(Numbered(number)));
        return element => string.IsNullOrWhiteSpace(element.Label()) ? Numbered(free.Next()) : element.Label();

        string Numbered(uint number) => FormattableString.Invariant($"{stem} {number}");
    }

    public void Refuse(Element element, int line, string cause, Type? type = null)
    {
        var holder = element.Parent;
        while (holder is not null && !handles.ContainsKey(holder) && !Unread.ContainsKey(holder))
        {
            holder = holder.Parent;
        }

        var owner = holder is null || holder.Name == "CgPoints" ? 0 : handles.GetValueOrDefault(holder);
        Unread[element] = new(element.Name, element.Label(), line, cause) { ItemType = type, Owner = owner };
    }
}
