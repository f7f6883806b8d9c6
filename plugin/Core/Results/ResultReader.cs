namespace CadBridge.Core;

/// <summary>Reads a script's value into nodes. It stops at fixed limits, so an endless sequence has a result too.</summary>
internal sealed class ResultReader(Func<object, object?> simplify, IList<ReplyImage> images)
{
    private const int MaxDepth = 8;
    private const int MaxKeptItems = 200_000;
    private const int MaxImages = 4;
    private const int MaxImageBytes = 4 << 20;
    private const int MaxNonFinitePaths = 20;

    // Past the first limit lists keep only what a reply can show, so that one huge member leaves room for the others.
    private const long KeptWeight = 8_000_000;
    private const long MaxWeight = 10_000_000;

    private long weight;

    public int NonFiniteCount { get; private set; }

    public List<string> NonFinitePaths { get; } = [];

    public static string StartOf(string text, int length) =>
        length >= text.Length ? text : text[..(length > 0 && char.IsHighSurrogate(text[length - 1]) ? length - 1 : length)];

    public ResultNode Read(object? value, ResultPath path, int depth = 0)
    {
        ScriptGuard.Check();
        if (ReadScalar(value, path) is { } scalar)
        {
            weight += scalar.Weight;
            return scalar;
        }

        if ((value is ScriptImage image ? Attach(image, path) : ValueShapes.Unwrap(value!) ?? simplify(value!)) is { } simpler)
        {
            // The levels inside a point or an id are not the script's doing.
            return Read(simpler, path, Math.Min(depth, MaxDepth - 1));
        }

        var shape = ValueShapes.AsGroup(value!) ?? throw Refuse(
            path, $"is a {value!.GetType().FullName}, which is not plain data. Return the properties you need, as in new {{ x.Name }}");
        var group = depth <= MaxDepth
            ? ReadGroup(shape, path, depth)
            : throw Refuse(path, $"is nested more than {MaxDepth} deep, or refers to itself. Return a flatter value");
        if (ListPage.WholeOf(value!)?.Items is { } whole)
        {
            group.ReadWhole = () => new ResultReader(simplify, []).Read(whole, path, depth);
        }

        return group;
    }

    private ResultNode? ReadScalar(object? value, ResultPath path)
    {
        if (value is not null && ValueShapes.IsNonFinite(value))
        {
            if (++NonFiniteCount <= MaxNonFinitePaths)
            {
                NonFinitePaths.Add(path.ToString());
            }

            return LiteralNode.Null;
        }

        return value is null ? LiteralNode.Null
            : ValueShapes.AsLiteral(value) is { } literal ? new LiteralNode(literal)
            : ValueShapes.AsText(value) is { } text
                ? new TextNode(StartOf(text, (int)Math.Max(Spool.PageBytes, KeptWeight - weight)), text.Length)
            : null;
    }

    private GroupNode ReadGroup(GroupShape shape, ResultPath path, int depth)
    {
        List<ResultEntry> entries = [];
        foreach (var (key, value) in shape.Entries)
        {
            if (shape.Kind != GroupKind.Record && !HasRoom(entries.Count))
            {
                return new(shape.Kind, entries, shape.Count);
            }

            var name = shape.Kind == GroupKind.List ? null : KeyText(key, path);
            var entry = new ResultEntry(name, Read(value, path.Child(name, entries.Count), depth + 1));
            weight += entry.Label.Length + 1;
            if (shape.Kind != GroupKind.Record && !entry.Value.Complete)
            {
                // Only a first item is shown in part. Any other would reach the caller with a gap that nothing reports.
                return new(shape.Kind, entries.Count == 0 ? [entry] : entries, shape.Count);
            }

            entries.Add(entry);
        }

        return new(shape.Kind, entries, entries.Count);
    }

    private bool HasRoom(int count) => count < MaxKeptItems && weight < (count < ResultNode.MaxItems ? MaxWeight : KeptWeight);

    private string KeyText(object? key, ResultPath path) =>
        (key is null ? null : ValueShapes.AsText(key) ?? ValueShapes.AsLiteral(key) ?? simplify(key) as string)
        ?? throw Refuse(path, $"has a key of type {key?.GetType().Name}. Use text or numbers as keys, or return a list of pairs");

    private object Attach(ScriptImage image, ResultPath path)
    {
        if (!images.Contains(image.Content))
        {
            images.Add(image.Content);
        }

        return images.Count <= MaxImages && images.Sum(each => each.Data.Length) <= MaxImageBytes
            ? new
            {
                Image = images.IndexOf(image.Content) + 1,
                image.Content.MimeType,
                Bytes = image.Content.Data.Length,
                image.Width,
                image.Height,
            }
            : throw Refuse(path, $"is one picture too many: a reply holds {MaxImages}, of 4 MB in all. Return the paths of the others");
    }

    private static CadException Refuse(ResultPath path, string problem) =>
        new(Codes.ResultSerializationFailed, $"The result at {path} {problem}.");
}
