namespace Autodesk.Civil.DatabaseServices.Styles;

/// <summary>Here a style is only a name. Every kind starts with one, Standard.</summary>
public class StyleBase : DBObject
{
    internal StyleBase()
    {
    }

    private protected override bool CanBeErased => false;
}

public abstract class StyleCollectionBase : IEnumerable<ObjectId>
{
    private readonly string kind;

    private protected StyleCollectionBase(string? kind = null) => this.kind = kind ?? GetType().Name.Replace("StyleCollection", "");

    public int Count => Styles.Count;

    private protected virtual List<Item> Styles => [.. Database.Active.Store.All<StyleItem>().Where(style => style.Kind == kind)];

    public ObjectId this[int index] => Database.Active.Id(Styles[index].Handle);

    public ObjectId this[string styleName] =>
        Database.Active.Id(Named(styleName)?.Handle ?? throw new ArgumentException($"No {kind} style is called \"{styleName}\"."));

    public virtual ObjectId Add(string name)
    {
        var style = new StyleItem(kind);
        return Database.Active.Add(style with { Name = UniqueNames.Free(Database.Active.Store, style, name) });
    }

    public bool Contains(string styleName) => Named(styleName) is not null;

    public bool Contains(ObjectId item) => Styles.Exists(style => style.Handle == item.Handle.Value);

    public IEnumerator<ObjectId> GetEnumerator() => Database.Active.Ids(Styles).Ids.GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    private Item? Named(string name) => Styles.Find(style => style.Name.Equals(name, StringComparison.OrdinalIgnoreCase));
}

public class LabelStyleCollection : StyleCollectionBase
{
    internal LabelStyleCollection(string kind)
        : base(kind)
    {
    }
}

internal static class StyleKinds
{
    /// <summary>A standard style's handle follows from its place here, and is stored once it is edited. Add new kinds at the end.</summary>
    public static ImmutableArray<string> All { get; } =
    [
        "Alignment", "AlignmentLabelSet", "Assembly", "CodeSet", "Corridor", "FeatureLine", "GroupPlot", "Marker", "Parcel", "Pipe",
        "Point", "PointLabel", "Profile", "ProfileLabelSet", "ProfileView", "ProfileViewBandSet", "SampleLine", "Section", "SectionView",
        "SectionViewBandSet", "SpotElevationLabel", "StationOffsetLabel", "Structure", "Surface",
    ];

    /// <summary>The null id for an empty name.</summary>
    public static ObjectId IdOf(string? kind, string name) => name.Length == 0 ? ObjectId.Null : new LabelStyleCollection(kind ?? "")[name];

    public static string NameOf(string? kind, ObjectId id)
    {
        var style = id.Require<StyleItem>();
        Faults.UnlessValid(style.Kind == kind, $"\"{style.Name}\" is a {style.Kind} style, which does not fit here.");
        return style.Name;
    }
}
