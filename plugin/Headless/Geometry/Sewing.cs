using CadBridge.Modeling;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>Joins Breps along naked edges that match from end to end.</summary>
internal static class Sewing
{
    public static Brep[] Join(IReadOnlyList<Brep> breps, double tolerance)
    {
        var loose = new Brep();
        foreach (var brep in breps)
        {
            loose.Append(brep);
        }

        BrepEdge[] naked = [.. loose.Edges.Where(edge => edge.Valence == EdgeAdjacency.Naked)];
        CurveLocator[] locators = [.. naked.Select(edge => new CurveLocator(edge.ToNurbsCurve()))];
        List<(int First, int Second)> neighbours = [.. BoxPairs.Near(
            [.. naked.Select(edge => edge.GetBoundingBox(false))], tolerance).Order()];
        var vertices = new DisjointSets(loose.Vertices.Count);
        Dictionary<int, (int Edge, bool Reversed)> mates = [];
        HashSet<int> sewn = [];
        foreach (var (first, second) in neighbours)
        {
            var (kept, dropped) = (naked[first], naked[second]);
            if (sewn.Contains(first)
                || sewn.Contains(second)
                || Match(kept, dropped, locators[first], tolerance) is not var (reversed, gap))
            {
                continue;
            }

            sewn.UnionWith([first, second]);
            mates[dropped.EdgeIndex] = (kept.EdgeIndex, reversed);
            kept.Tolerance = Math.Max(gap, Math.Max(kept.Tolerance, dropped.Tolerance));
            vertices.Unite(kept.StartVertex.VertexIndex, (reversed ? dropped.EndVertex : dropped.StartVertex).VertexIndex);
            vertices.Unite(kept.EndVertex.VertexIndex, (reversed ? dropped.StartVertex : dropped.EndVertex).VertexIndex);
        }

        if (neighbours.Any(pair => !sewn.Contains(pair.First) && !sewn.Contains(pair.Second)
            && Kernel.Intersect(locators[pair.First].Nurbs, locators[pair.Second].Nurbs, tolerance).Overlaps.Count > 0))
        {
            throw Kernel.NeedsLive("Joining edges that meet along only part of their length");
        }

        var whole = BrepCopy.Merged(loose, vertices.Find, edge => mates.GetValueOrDefault(edge, (edge, false)));
        return [.. Orient(whole).Select(faces => FacingOutward(whole.DuplicateSubBrep(faces)))];
    }

    private static (bool Reversed, double Gap)? Match(BrepEdge kept, BrepEdge other, CurveLocator locator, double tolerance)
    {
        var forward = Math.Max(kept.PointAtStart.DistanceTo(other.PointAtStart), kept.PointAtEnd.DistanceTo(other.PointAtEnd));
        var backward = Math.Max(kept.PointAtStart.DistanceTo(other.PointAtEnd), kept.PointAtEnd.DistanceTo(other.PointAtStart));
        if (Math.Min(forward, backward) > tolerance)
        {
            return null;
        }

        var samples = Math.Max(3, 4 * other.SpanCount);
        (double Parameter, double Distance)[] feet =
            [.. Enumerable.Range(1, samples - 1)
                .Select(step => locator.Closest(other.PointAt(other.Domain.ParameterAt((double)step / samples))))];
        var gap = Math.Max(Math.Min(forward, backward), feet.Max(foot => foot.Distance));
        return gap <= tolerance ? (feet[0].Parameter > feet[^1].Parameter, gap) : null;
    }

    /// <summary>Turns faces to agree with their neighbours, and lists the faces of each connected piece.</summary>
    private static List<List<int>> Orient(Brep brep)
    {
        List<List<int>> pieces = [];
        HashSet<int> seen = [];
        foreach (var start in Enumerable.Range(0, brep.Faces.Count).Where(seen.Add))
        {
            List<int> piece = [start];
            for (var next = 0; next < piece.Count; next++)
            {
                var face = brep.Faces[piece[next]];
                foreach (var trim in face.Loops.SelectMany(loop => loop.Trims))
                {
                    foreach (var mate in (trim.Edge?.TrimIndices() ?? [])
                        .Select(index => brep.Trims[index])
                        .Where(mate => seen.Add(mate.Face.FaceIndex)))
                    {
                        // Neighbours agree when they run along their common edge in opposite directions.
                        mate.Face.OrientationIsReversed = (trim.IsReversed() ^ face.OrientationIsReversed) == mate.IsReversed();
                        piece.Add(mate.Face.FaceIndex);
                    }
                }
            }

            pieces.Add(piece);
        }

        return pieces;
    }

    private static Brep FacingOutward(Brep brep)
    {
        if (brep.IsSolid && Kernel.Volume(brep).Amount < 0)
        {
            brep.Flip();
        }

        return brep;
    }
}
