using System.Globalization;
using CadBridge.Core;
using CadBridge.LandXml.Reading;
using CadBridge.LandXml.Storing;
using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Writing;

/// <summary>
/// A save first edits the standard elements, and reads that draft as any program would.
/// Whatever then differs from the site goes into a Feature, so no property of an item needs code of its own to be kept.
/// </summary>
internal static class Save
{
    public static SaveReport Run(byte[] bytes, Restoration file, IReadOnlyCollection<Item> items, Stream target)
    {
        var site = ByHandle(items);
        var touched = items.Except<Item>(file.Items, ReferenceEqualityComparer.Instance).ToList();
        touched.ForEach(XmlText.Require);

        var source = new SourceText(bytes);
        var unwritable = new HashSet<long>();
        while (true)
        {
            var draft = new Draft(file, site, unwritable);
            var standard = ReadBack(source, draft);

            // An item whose element would not be read again, such as a parcel that does not close, is stored whole instead.
            var unread = standard.Unread.Keys.Select(HandleOn).OfType<long>().ToList();
            if (unread.Count > 0)
            {
                unwritable.UnionWith(unread);
                continue;
            }

            var entries = Entries.Between(standard, site);
            draft.Store(entries);
            if (touched.Count > 0 || items.Count != file.Items.Count)
            {
                draft.Root["crc"] = null;
            }

            Printer.Print(source, draft.Root, target);
            return new([.. Notes.OfStored(entries, site), .. draft.Notes.Lines, .. Notes.OfSetAside(file.SetAside)]);
        }
    }

    private static Dictionary<long, Item> ByHandle(IReadOnlyCollection<Item> items)
    {
        var site = new Dictionary<long, Item>();
        return items.FirstOrDefault(item => item.Handle <= 0 || !site.TryAdd(item.Handle, item)) is { } clash
            ? throw new ArgumentException($"{ItemValues.Title(clash)} has no handle of its own.", nameof(items))
            : site;
    }

    private static long? HandleOn(Element? element) =>
        element?[Entries.Mark] is { } mark ? long.Parse(mark, CultureInfo.InvariantCulture) : null;

    private static SiteReader ReadBack(SourceText source, Draft draft)
    {
        using var buffer = new MemoryStream();
        draft.Mark(handle => handle.ToString(CultureInfo.InvariantCulture));
        Printer.Print(source, draft.Root, buffer);
        draft.Mark(_ => null);
        if (buffer.Length > SiteFile.MaxBytes)
        {
            throw new CadException(Codes.SaveFailed, FormattableString.Invariant(
                $"The file would pass {SiteFile.MaxBytes >> 20} MiB, and could not be opened again. Erase a surface and save again."));
        }

        var unmarked = draft.After.Values.Where(item => draft.ElementOf(item.Handle) is null)
            .OrderBy(item => item.Handle).ToLookup(item => (item.GetType(), item.Name), item => (long?)item.Handle);
        var spare = new Lazy<long>(() => ItemValues.Handles(draft.After.Values).Append(Item.FirstFreeHandle).Max() + 1);
        return new(Parser.Parse(buffer.ToArray()), (place, found) =>
            (found.Element is null ? unmarked[(found.Item.GetType(), found.Item.Name)].FirstOrDefault() : HandleOn(found.Element))
            ?? spare.Value + place);
    }
}
