using System.Text;
using System.Text.Json;

namespace CadBridge.Core;

/// <summary>A script's value as plain data, measured so that it can be cut to fit a reply.</summary>
internal abstract class ResultNode
{
    public const int MaxItems = 1000;

    // No node weighs less, which makes the limit of 40,000 characters one of 10,000 nodes as well.
    protected const int MinWeight = 4;

    /// <summary>About the characters that the node takes in a reply, and never fewer.</summary>
    public long Weight { get; protected init; }

    /// <summary>False when part of the value was too much even to keep.</summary>
    public bool Complete { get; protected init; } = true;

    /// <summary>Whether some list in it has more items than a reply shows.</summary>
    public bool HasLongList { get; protected init; }

    public static string Quote(string text) => JsonSerializer.Serialize(text, CommandJson.Envelope);

    public bool Fits(long room) => Complete && !HasLongList && Weight <= room;

    public abstract void WriteTo(StringBuilder json);

    /// <summary>With every list in full. One that was too long even to keep is null, so that nothing takes its start for it.</summary>
    public virtual void WriteWholeTo(StringBuilder json) => WriteTo(json);
}

internal sealed class LiteralNode : ResultNode
{
    private readonly string literal;

    public LiteralNode(string literal) => (this.literal, Weight) = (literal, Math.Max(MinWeight, literal.Length + 1));

    public static LiteralNode Null { get; } = new("null");

    public override void WriteTo(StringBuilder json) => json.Append(literal);
}

internal sealed class TextNode : ResultNode
{
    private readonly string quoted;

    /// <param name="text">The start of a text, or all of it.</param>
    public TextNode(string text, int total)
    {
        (Text, Total, quoted) = (text, total, Quote(text));
        (Weight, Complete) = (Math.Max(MinWeight, quoted.Length + 1), text.Length == total);
    }

    public string Text { get; }

    public int Total { get; }

    public override void WriteTo(StringBuilder json) => json.Append(quoted);
}

internal enum GroupKind
{
    List,
    Dictionary,

    /// <summary>An object with fixed members, each of which deserves a place in the reply.</summary>
    Record,
}

/// <param name="Key">Null in a list.</param>
internal readonly record struct ResultEntry(string? Key, ResultNode Value)
{
    public string Label { get; } = Key is null ? "" : $"{ResultNode.Quote(Key)}:";

    public long Weight => Label.Length + Value.Weight;
}

internal sealed class GroupNode : ResultNode
{
    /// <param name="total">Null for a sequence whose end was not reached.</param>
    public GroupNode(GroupKind kind, List<ResultEntry> entries, int? total)
    {
        (Kind, Entries, Total) = (kind, entries, total);
        Weight = MinWeight + entries.Sum(entry => entry.Weight);
        Complete = total == entries.Count && entries.TrueForAll(entry => entry.Value.Complete);
        HasLongList = entries.Count > MaxItems || entries.Exists(entry => entry.Value.HasLongList);
    }

    public GroupKind Kind { get; }

    public List<ResultEntry> Entries { get; }

    public int? Total { get; }

    /// <summary>Reads the list of which this one is a page.</summary>
    public Func<ResultNode>? ReadWhole { get; set; }

    public override void WriteTo(StringBuilder json) => Write(json, Entries.Count, index => Entries[index].Value.WriteTo(json));

    public override void WriteWholeTo(StringBuilder json)
    {
        if ((ReadWhole?.Invoke() ?? (Total == Entries.Count ? null : LiteralNode.Null)) is { } other)
        {
            other.WriteWholeTo(json);
        }
        else
        {
            Write(json, Entries.Count, index => Entries[index].Value.WriteWholeTo(json));
        }
    }

    /// <summary>Writes the brackets, commas and keys of the first entries, and leaves their values to the caller.</summary>
    public void Write(StringBuilder json, int count, Action<int> writeValue)
    {
        json.Append(Kind == GroupKind.List ? '[' : '{');
        for (var index = 0; index < count; index++)
        {
            json.Append(index == 0 ? "" : ",").Append(Entries[index].Label);
            writeValue(index);
        }

        json.Append(Kind == GroupKind.List ? ']' : '}');
    }
}
