namespace CadBridge.LandXml;

/// <summary>Edits of an alignment's geometry. Each new part gets <see cref="NextId"/>.</summary>
public static class AlignmentParts
{
    /// <summary>Parts whose ends are this close are joined.</summary>
    public const double JoinTolerance = 1e-3;

    public static int NextId(AlignmentItem alignment) => alignment.Parts.Select(part => part.Id).DefaultIfEmpty().Max() + 1;

    /// <summary>Each segment as a part of its own.</summary>
    public static ImmutableArray<AlignmentPart> From(IEnumerable<Segment> segments) =>
        [.. segments.Where(segment => segment.Length > 0).Select((segment, index) => new AlignmentPart(index + 1, [segment]))];

    public static int IndexOf(AlignmentItem alignment, int id)
    {
        var indexes = Derived.From(alignment, static item => item.Parts.Select((part, index) => (part.Id, index)).ToDictionary());
        GeometryException.Unless(indexes.TryGetValue(id, out var found), $"\"{alignment.Name}\" has no entity with the id {id}.");
        return found;
    }

    public static int JoinedCount(AlignmentItem alignment) => FirstSegments(alignment).Count - 1;

    /// <summary>Where a segment of a part starts. Null for a part that is not joined.</summary>
    public static double? StationOf(AlignmentItem alignment, int part, int segment) =>
        part < JoinedCount(alignment) ? alignment.StartStation + alignment.Route.StartOf(FirstSegments(alignment)[part] + segment) : null;

    /// <param name="previousId">The part to follow, or null for the last.</param>
    public static AlignmentItem Insert(AlignmentItem alignment, int? previousId, Segment segment)
    {
        GeometryException.Unless(segment.Length > 0, $"The entity would have no length.");
        var index = previousId is { } id ? IndexOf(alignment, id) + 1 : alignment.Parts.Length;
        var parts = alignment.Parts.Insert(index, new(NextId(alignment), [segment]));
        return alignment with { Parts = Rejoined(Rejoined(parts, index), index + 1) };
    }

    public static AlignmentItem Remove(AlignmentItem alignment, int index) =>
        alignment with { Parts = Rejoined(alignment.Parts.RemoveAt(index), index) };

    /// <summary>Puts a curve between two lines that follow each other, and cuts or extends them to meet it.</summary>
    public static AlignmentItem Round(AlignmentItem alignment, int beforeId, int afterId, Func<Segment, Segment, Corner> round)
    {
        var index = IndexOf(alignment, beforeId);
        GeometryException.Unless(IndexOf(alignment, afterId) == index + 1, $"Entity {afterId} does not follow entity {beforeId}.");
        var (before, after) = (alignment.Parts[index], alignment.Parts[index + 1]);
        var corner = round(before.Segments[^1], after.Segments[0]);
        AlignmentPart[] rounded =
        [
            before with { Segments = [corner.Before] },
            new(NextId(alignment), corner.Curve),
            after with { Segments = [corner.After], IsJoined = true },
        ];
        return alignment with { Parts = alignment.Parts.RemoveRange(index, 2).InsertRange(index, rounded) };
    }

    // The place in the route of each joined part's first segment, and then the number of segments.
    private static List<int> FirstSegments(AlignmentItem alignment) => Derived.From(alignment, static item =>
    {
        List<int> firsts = [0];
        foreach (var part in item.Parts.TakeWhile(part => part.IsJoined))
        {
            firsts.Add(firsts[^1] + part.Segments.Length);
        }

        return firsts;
    });

    private static ImmutableArray<AlignmentPart> Rejoined(ImmutableArray<AlignmentPart> parts, int index)
    {
        if (index >= parts.Length)
        {
            return parts;
        }

        var touches = index == 0 || parts[index - 1].Segments[^1].End.DistanceTo(parts[index].Segments[0].Start) <= JoinTolerance;
        return parts.SetItem(index, parts[index] with { IsJoined = touches });
    }
}
