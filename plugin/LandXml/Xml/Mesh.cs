using System.Runtime.InteropServices;
using CadBridge.Core;

namespace CadBridge.LandXml.Xml;

/// <summary>The points and faces of one surface, gathered as they stream past.</summary>
internal sealed class Mesh
{
    private readonly List<(int Index, Element Point)> referring = [];
    private List<SpacePoint> points = [];
    private List<int> cornerIds = [];
    private List<int> faceLines = [];
    private BadContentException? problem;

    // Most programs number their points without gaps, and then no table is needed.
    private Dictionary<int, int>? indexOfId;
    private int firstId;

    public int InvisibleFaces { get; private set; }

    /// <summary>Null until <see cref="Build"/> has succeeded.</summary>
    public Tin? Tin { get; private set; }

    public void AddPoint(string? id, ReadOnlySpan<char> text, int line)
    {
        if (!Numbers.TryParsePoint(text, out var point) || double.IsNaN(point.Z))
        {
            problem ??= new(line, $"Point {id} needs a northing, an easting and an elevation, but has \"{Shown(text)}\".");
        }

        Add(id, point, line);
    }

    /// <summary>A point that takes its place from a CgPoint, which may come later in the file.</summary>
    public void AddReferringPoint(Element point)
    {
        referring.Add((points.Count, point));
        Add(point["id"], default, point.Line);
    }

    public void AddFace(ReadOnlySpan<char> text, bool isInvisible, int line)
    {
        if (isInvisible)
        {
            InvisibleFaces++;
            return;
        }

        Span<int> ids = stackalloc int[4];
        var count = Numbers.ParseIds(text, ids);
        if (count is not (3 or 4))
        {
            problem ??= new(line, $"A face needs the ids of three or four points, but has \"{Shown(text)}\".");
            return;
        }

        for (var last = 2; last < count; last++)
        {
            cornerIds.Add(ids[0]);
            cornerIds.Add(ids[last - 1]);
            cornerIds.Add(ids[last]);
            faceLines.Add(line);
        }
    }

    /// <summary>The visible faces, anticlockwise, with the points that they use.</summary>
    public Tin Build(Func<Element, SpacePoint> locate)
    {
        if (Tin is not null)
        {
            return Tin;
        }

        if (problem is not null)
        {
            throw problem;
        }

        foreach (var (index, element) in referring)
        {
            points[index] = locate(element) is { Z: not double.NaN } point
                ? point
                : throw new BadContentException(element, $"Point {element["id"]} has no elevation.");
        }

        var corners = Corners();
        var used = WithoutUnusedPoints(corners);
        TurnAnticlockwise(used, corners);
        (points, cornerIds, faceLines, indexOfId) = ([], [], [], null);
        return Tin = new(ImmutableCollectionsMarshal.AsImmutableArray(used), ImmutableCollectionsMarshal.AsImmutableArray(corners));
    }

    private static string Shown(ReadOnlySpan<char> text) => Names.Shorten(text.Trim().ToString());

    private static void TurnAnticlockwise(SpacePoint[] points, int[] corners)
    {
        for (var first = 0; first < corners.Length; first += 3)
        {
            var origin = points[corners[first]].Plan;
            if ((points[corners[first + 1]].Plan - origin).Cross(points[corners[first + 2]].Plan - origin) < 0)
            {
                (corners[first + 1], corners[first + 2]) = (corners[first + 2], corners[first + 1]);
            }
        }
    }

    private void Add(string? idText, SpacePoint point, int line)
    {
        var id = 0;
        if (Numbers.ParseIds(idText, new(ref id)) != 1)
        {
            problem ??= new(line, $"A point's id must be a whole number up to {int.MaxValue}, but is \"{Shown(idText)}\".");
            return;
        }

        firstId = points.Count == 0 ? id : firstId;
        if (indexOfId is null && id != firstId + points.Count)
        {
            indexOfId = Enumerable.Range(0, points.Count).ToDictionary(index => firstId + index);
        }

        if (indexOfId?.TryAdd(id, points.Count) == false && points[indexOfId[id]] != point)
        {
            problem ??= new(line, $"Two different points have the id {id}.");
        }

        points.Add(point);
    }

    private int[] Corners()
    {
        var corners = new int[cornerIds.Count];
        for (var corner = 0; corner < corners.Length; corner++)
        {
            var id = cornerIds[corner];
            var index = indexOfId?.GetValueOrDefault(id, -1) ?? id - firstId;
            corners[corner] = (uint)index < points.Count
                ? index
                : throw new BadContentException(faceLines[corner / 3], $"A face names point {id}, which the surface does not have.");
        }

        return corners;
    }

    private SpacePoint[] WithoutUnusedPoints(int[] corners)
    {
        var isUsed = new bool[points.Count];
        foreach (var index in corners)
        {
            isUsed[index] = true;
        }

        var (used, newIndex) = (new SpacePoint[isUsed.AsSpan().Count(true)], new int[points.Count]);
        for (int index = 0, count = 0; index < points.Count; index++)
        {
            if (isUsed[index])
            {
                (newIndex[index], used[count]) = (count, points[index]);
                count++;
            }
        }

        for (var corner = 0; corner < corners.Length; corner++)
        {
            corners[corner] = newIndex[corners[corner]];
        }

        return used;
    }
}
