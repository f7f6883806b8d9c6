using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Finds neighbours among boxes by sweeping along their longest spread, rather than trying every pair.</summary>
internal static class BoxPairs
{
    /// <summary>Each pair of indices, the lower first, whose boxes are at most a gap apart.</summary>
    public static IEnumerable<(int First, int Second)> Near(IReadOnlyList<BoundingBox> boxes, double gap)
    {
        var spread = new BoundingBox(boxes.Select(box => box.Center)).Diagonal;
        var axis = Enumerable.Range(0, 3).MaxBy(index => spread[index]);
        int[] order = [.. Enumerable.Range(0, boxes.Count).OrderBy(index => boxes[index].Min[axis])];
        for (var at = 0; at < order.Length; at++)
        {
            Interruption.Check();
            var box = boxes[order[at]];
            for (var next = at + 1; next < order.Length && boxes[order[next]].Min[axis] <= box.Max[axis] + gap; next++)
            {
                if (Bounds.Gap(box, boxes[order[next]]) <= gap)
                {
                    yield return (Math.Min(order[at], order[next]), Math.Max(order[at], order[next]));
                }
            }
        }
    }

    /// <summary>The same, for pairs with one box from each list.</summary>
    public static IEnumerable<(int First, int Second)> Near(
        IReadOnlyList<BoundingBox> first, IReadOnlyList<BoundingBox> second, double gap) =>
        Near([.. first, .. second], gap)
            .Where(pair => pair.First < first.Count && pair.Second >= first.Count)
            .Select(pair => (pair.First, pair.Second - first.Count));
}
