using System.Text;

namespace CadBridge.Core;

/// <summary>Writes as much of a result as there is room for, and spools what it leaves out.</summary>
internal sealed class ResultCutter(StringBuilder json, Spool spool)
{
    // A record whose long members would each get less than this is cut like a dictionary, which bounds the number of cuts.
    private const int MinShare = 1000;

    // Even with every character escaped, a piece fits a page.
    private const int PieceLength = Spool.PageBytes / 6 - 1;

    /// <summary>One entry of <c>truncated</c> for each place that was cut.</summary>
    public List<Dictionary<string, object?>> Cuts { get; } = [];

    /// <summary>Keeps a text to be fetched in pieces, and returns the cursor.</summary>
    public static string KeepText(string text, Spool spool)
    {
        List<RawJson> pieces = [];
        for (var start = 0; start < text.Length;)
        {
            var piece = ResultReader.StartOf(text.Substring(start, Math.Min(PieceLength + 1, text.Length - start)), PieceLength);
            pieces.Add(new(Encoding.UTF8.GetBytes(ResultNode.Quote(piece))));
            start += piece.Length;
        }

        return spool.Keep(pieces, 0);
    }

    /// <summary>As much of a text as takes at most this many characters once it is escaped.</summary>
    public static string StartThatFits(string text, long room)
    {
        var start = ResultReader.StartOf(text, (int)Math.Clamp(room, 0, text.Length));
        while (start.Length > 0 && ResultNode.Quote(start).Length > room)
        {
            start = ResultReader.StartOf(start, start.Length * 9 / 10);
        }

        return start;
    }

    public void Write(ResultNode node, ResultPath path, long room)
    {
        switch (node)
        {
            case TextNode text when !node.Fits(room):
                CutText(text, path, room);
                break;
            case GroupNode group when !node.Fits(room):
                CutGroup(group, path, room);
                break;
            default:
                node.WriteTo(json);
                break;
        }
    }

    private void CutText(TextNode node, ResultPath path, long room)
    {
        var shown = StartThatFits(node.Text, room);
        json.Append(ResultNode.Quote(shown));
        var cut = AddCut(path, bySize: true);
        (cut["returnedCharacters"], cut["totalCharacters"]) = (shown.Length, node.Total);
        if (!node.Complete)
        {
            cut["kept"] = node.Text.Length;
        }

        if (shown.Length < node.Text.Length)
        {
            cut["cursor"] = KeepText(node.Text[shown.Length..], spool);
        }
    }

    private void CutGroup(GroupNode group, ResultPath path, long room)
    {
        var entries = group.Entries;
        var share = group.Kind == GroupKind.Record && entries.Count <= ResultNode.MaxItems ? FairShare(entries, room) : 0;
        var count = share >= MinShare ? entries.Count : CountThatFits(entries, room);
        var each = share >= MinShare ? share : room;
        group.Write(
            json, count, index => Write(entries[index].Value, path.Child(entries[index].Key, index), each - entries[index].Label.Length));
        if (count == group.Total)
        {
            return;
        }

        var cut = AddCut(path, bySize: count < ResultNode.MaxItems);
        (cut["returned"], cut["total"]) = (count, group.Total);
        if (entries.Count != group.Total)
        {
            cut["kept"] = entries.Count;
        }

        if (count < entries.Count)
        {
            KeepRest(entries, count, cut);
        }
    }

    /// <summary>The most that any one entry may take, if the small ones are to stay whole.</summary>
    private static long FairShare(List<ResultEntry> entries, long room)
    {
        var left = entries.Count;
        foreach (var weight in entries.Select(entry => entry.Weight).Order().TakeWhile(weight => weight <= room / left && left > 1))
        {
            (room, left) = (room - weight, left - 1);
        }

        var share = room / Math.Max(1, left);
        return entries.Exists(entry => entry.Label.Length > share / 2) ? 0 : share;
    }

    // Items are shown whole, except that a first item that is too long by itself is shown in part.
    private static int CountThatFits(List<ResultEntry> entries, long room)
    {
        var count = 0;
        for (var left = room; count < Math.Min(entries.Count, ResultNode.MaxItems)
            && entries[count].Value.Fits(left - entries[count].Label.Length); count++)
        {
            left -= entries[count].Weight;
        }

        return count == 0 && entries.Count > 0 && entries[0].Label.Length < room / 2 ? 1 : count;
    }

    private void KeepRest(List<ResultEntry> entries, int shown, Dictionary<string, object?> cut)
    {
        var buffer = new StringBuilder();
        var rest = entries.Skip(shown).Select(entry =>
        {
            buffer.Clear();
            (entry.Key is null ? entry.Value : new GroupNode(GroupKind.Dictionary, [entry], 1)).WriteTo(buffer);
            return buffer.ToString();
        }).ToList();
        if (rest.Exists(item => Encoding.UTF8.GetByteCount(item) > Spool.PageBytes))
        {
            (cut["cursor"], cut["cursorGives"]) = (
                KeepText($"[{string.Join(',', rest)}]", spool), "pieces of the JSON text of the other items");
            return;
        }

        // The items already shown hold their places, so that a page's offset and total count as the script's list does.
        cut["cursor"] = spool.Keep(
            [.. Enumerable.Repeat(RawJson.Null, shown), .. rest.Select(item => new RawJson(Encoding.UTF8.GetBytes(item)))], shown);
    }

    private Dictionary<string, object?> AddCut(ResultPath path, bool bySize)
    {
        Dictionary<string, object?> cut = new() { ["path"] = path.ToString() };
        if (bySize)
        {
            cut["reason"] = "size";
        }

        Cuts.Add(cut);
        return cut;
    }
}
