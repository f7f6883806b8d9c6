namespace CadBridge.LandXml.Xml;

/// <summary>An XML element that knows what has been done to it since it was parsed, so that the rest can be copied as it stands.</summary>
internal sealed class Element(string name)
{
    private List<KeyValuePair<string, string>> attributes = [];
    private List<Element>? slots;

    /// <summary>Without its prefix: programs use many namespaces for the same elements.</summary>
    public string Name { get; } = name;

    public string Prefix { get; init; } = "";

    /// <summary>Its place among all the elements of the file, or -1 for a new one.</summary>
    public int Index { get; init; } = -1;

    public int Line { get; init; }

    public Element? Parent { get; private set; }

    public string Text { get; set; } = "";

    /// <summary>The points and faces of a surface's definition, which are too many to keep as elements.</summary>
    public Mesh? Mesh { get; set; }

    /// <summary>Children of a new element that are made only as they are written, being too many to keep.</summary>
    public IEnumerable<Element>? Streamed { get; init; }

    /// <summary>What a new element stands for beyond its markup. Two with unequal meanings differ.</summary>
    public object? Meaning { get; init; }

    public bool IsRemoved { get; private set; }

    /// <summary>It is new, or the file has it somewhere else.</summary>
    public bool IsInserted { get; private set; }

    public bool HasNewText { get; private set; }

    public HashSet<string>? ChangedAttributes { get; private set; }

    public IReadOnlyList<KeyValuePair<string, string>> Attributes => attributes;

    /// <summary>The children, with those that were removed.</summary>
    public IReadOnlyList<Element> Slots => slots ?? (IReadOnlyList<Element>)[];

    public IEnumerable<Element> Children => Slots.Where(child => !child.IsRemoved);

    public bool HasText => !string.IsNullOrWhiteSpace(Text);

    public bool IsPresent => !IsRemoved && (Parent?.IsPresent ?? true);

    public string? this[string attribute]
    {
        get => IndexOf(attribute) is >= 0 and var index ? attributes[index].Value : null;
        set
        {
            if (this[attribute] == value)
            {
                return;
            }

            attributes = [.. attributes.Where(pair => pair.Key != attribute)];
            With(attribute, value);
            (ChangedAttributes ??= []).Add(attribute);
        }
    }

    public IEnumerable<Element> All(string child) => Children.Where(element => element.Name == child);

    public IEnumerable<Element> All(string child, string grandchild) => All(child).SelectMany(element => element.All(grandchild));

    public Element? First(string child) => slots?.Find(element => element.Name == child && !element.IsRemoved);

    public IEnumerable<Element> AndDescendants()
    {
        var pending = new Stack<Element>([this]);
        while (pending.TryPop(out var element))
        {
            yield return element;
            for (var index = element.Slots.Count - 1; index >= 0; index--)
            {
                if (!element.Slots[index].IsRemoved)
                {
                    pending.Push(element.Slots[index]);
                }
            }
        }
    }

    /// <summary>Adds an attribute while the element is being made. Null adds none.</summary>
    public Element With(string attribute, string? value)
    {
        if (value is not null)
        {
            attributes.Add(new(attribute, value));
        }

        return this;
    }

    public Element With(string attribute, double? value) => With(attribute, value is { } number ? Numbers.Format(number) : null);

    public Element With(Element? child) => child is null ? this : Insert(Slots.Count, child).Parent!;

    public Element With(IEnumerable<Element> children) => children.Aggregate(this, (parent, child) => parent.With(child));

    /// <summary>Adds a child that the file has in this place.</summary>
    public void Adopt(Element child)
    {
        child.Parent = this;
        (slots ??= []).Add(child);
    }

    public Element Insert(int slot, Element child)
    {
        (child.Parent, child.IsInserted) = (this, true);
        (slots ??= []).Insert(slot, child);
        return child;
    }

    public void Remove() => IsRemoved = true;

    /// <summary>Removes it, and gives a twin with its content to insert elsewhere.</summary>
    public Element Detach()
    {
        var twin = Twin();
        (twin.ChangedAttributes, twin.HasNewText) = (ChangedAttributes, HasNewText);
        slots?.ForEach(twin.Adopt);
        (slots, IsRemoved) = (null, true);
        return twin;
    }

    public void Retext(string text) => (Text, HasNewText) = (text, true);

    /// <summary>A tree to edit, as the one that was parsed must serve every later save.</summary>
    public Element Copy(Dictionary<Element, Element> copies)
    {
        var copy = Twin();
        foreach (var child in Slots)
        {
            copy.Adopt(child.Copy(copies));
        }

        return copies[this] = copy;
    }

    // The list of attributes can be shared, since a change replaces it.
    private Element Twin() => new(Name) { Prefix = Prefix, Index = Index, Line = Line, Text = Text, Mesh = Mesh, attributes = attributes };

    private int IndexOf(string attribute)
    {
        var index = attributes.Count - 1;
        while (index >= 0 && attributes[index].Key != attribute)
        {
            index--;
        }

        return index;
    }
}
