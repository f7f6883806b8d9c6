using Autodesk.Civil.DatabaseServices.Styles;

namespace CadBridge.CivilApi;

/// <summary>A table, block or the like that every drawing has, and that no script can change.</summary>
internal sealed record Fixture(Type ApiType) : Item;

/// <summary>Stands for an object that the file holds and the reader could not make out. Reading it gives the cause.</summary>
internal sealed record UnreadItem(Type ItemType, string Cause) : DrawnItem;

/// <summary>What a drawing holds besides its file's objects. None of it is saved unless it has been edited.</summary>
internal static class Template
{
    public const long BlockTable = 1;
    public const long LayerTable = 2;
    public const long TextStyleTable = 3;
    public const long LinetypeTable = 5;
    public const long Dictionary = 0xC;
    public const long LayerZero = 0x10;
    public const long TextStyle = 0x11;
    public const long Linetype = 0x16;
    public const long ModelSpace = 0x1F;
    public const long ModelLayout = 0x22;
    public const long FirstStyle = 0x50;
    public const long PartsList = 0x90;

    // Far above any handle that a file or an edit gives out.
    private const long FirstUnread = 1L << 40;

    /// <summary>The template's items, less those that the file has its own copy of.</summary>
    public static List<Item> For(SiteFile file)
    {
        Item[] common =
        [
            new Fixture(typeof(BlockTable)) { Handle = BlockTable },
            new Fixture(typeof(LayerTable)) { Handle = LayerTable },
            new Fixture(typeof(TextStyleTable)) { Handle = TextStyleTable },
            new Fixture(typeof(LinetypeTable)) { Handle = LinetypeTable },
            new Fixture(typeof(TextStyleTableRecord)) { Handle = TextStyle, Owner = TextStyleTable, Name = "Standard" },
            new Fixture(typeof(LinetypeTableRecord)) { Handle = Linetype, Owner = LinetypeTable, Name = "Continuous" },
            new Fixture(typeof(BlockTableRecord)) { Handle = ModelSpace, Owner = BlockTable, Name = BlockTableRecord.ModelSpace },
            new Fixture(typeof(Layout)) { Handle = ModelLayout, Name = "Model" },
            new LayerItem { Handle = LayerZero, Name = "0" },
            PointGroups.AllPoints,
        ];
        var styles = StyleKinds.All.Select((kind, index) => new StyleItem(kind) { Handle = FirstStyle + index, Name = StyleItem.Standard });
        var unread = file.Unread.Where(entry => entry.ItemType is not null).Select((entry, index) =>
            new UnreadItem(entry.ItemType!, FormattableString.Invariant($"It cannot be read, at line {entry.Line}: {entry.Cause}"))
            {
                Handle = FirstUnread + index,
                Owner = entry.Owner,
                Name = entry.Name,
            });
        var taken = file.Items.Select(item => item.Handle).Where(handle => handle < Item.FirstFreeHandle).ToHashSet();
        return [.. common.Concat(styles).Concat(Catalogue.For(file)).Concat(unread).Where(item => !taken.Contains(item.Handle))];
    }
}
