using System.Globalization;
using System.Xml;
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
        foreach (var item in items.Except(file.Items, ReferenceEqualityComparer.Instance).Cast<Item>())
        {
            RequireXmlText(item);
        }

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
            Printer.Print(source, draft.Root, target);
            return new([.. StoredNotes(entries, site), .. draft.Notes.Lines, .. file.SetAside.Select(each => $"{each.Name}: {each.Cause}")]);
        }
    }

    private static Dictionary<long, Item> ByHandle(IReadOnlyCollection<Item> items)
    {
        var site = new Dictionary<long, Item>();
        return items.FirstOrDefault(item => item.Handle <= 0 || !site.TryAdd(item.Handle, item)) is { } clash
            ? throw new ArgumentException($"{ItemValues.Title(clash)} has no handle of its own.", nameof(items))
            : site;
    }

    private static void RequireXmlText(Item item)
    {
        foreach (var text in ItemValues.Leaves(item).OfType<string>())
        {
            for (var index = 0; index < text.Length; index += char.IsSurrogatePair(text, index) ? 2 : 1)
            {
                if (!XmlConvert.IsXmlChar(text[index]) && !char.IsSurrogatePair(text, index))
                {
                    var title = ItemValues.Title(item).Replace(text[index], '?');
                    throw CadException.Invalid(FormattableString.Invariant(
                        $"{title} has the character U+{(int)text[index]:X4} in its text, which XML cannot hold. Remove it and save again."));
                }
            }
        }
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
        var spare = new Lazy<long>(() => draft.After.Values.SelectMany(ItemValues.Leaves).OfType<long>().Append(Item.FirstFreeHandle).Max() + 1);
        return new(Parser.Parse(buffer.ToArray()), (place, found) =>
            (found.Element is null ? unmarked[(found.Item.GetType(), found.Item.Name)].FirstOrDefault() : HandleOn(found.Element))
            ?? spare.Value + place);
    }

    private static IEnumerable<string> StoredNotes(List<Entry> entries, Dictionary<long, Item> site)
    {
        const string Unseen = "Stored in a Feature, where other programs will not see";
        var kinds = entries.Where(entry => entry.Of is null).Select(entry => site[entry.Handle]).GroupBy(item => ItemJson.KindOf(item.GetType()));
        if (string.Join(", ", kinds.Select(Counted)) is { Length: > 0 } objects)
        {
            yield return $"{Unseen} these objects: {objects}.";
        }

        var properties = entries.Where(entry => entry.Set is not null).GroupBy(entry => entry.Of!.Kind, entry => entry.Set!.Keys)
            .Select(kind => $"{kind.Key} ({string.Join(", ", kind.SelectMany(names => names).Distinct())})");
        if (string.Join(", ", properties) is { Length: > 0 } values)
        {
            yield return $"{Unseen} some values of: {values}.";
        }

        static string Counted(IGrouping<string, Item> kind) =>
            Notes.Counted(kind.Key, kind.Count(), kind.Select(item => item.Name));
    }
}
