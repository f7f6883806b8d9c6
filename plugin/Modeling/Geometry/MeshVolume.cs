using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>The volume of a closed mesh, which may have several shells.</summary>
internal static class MeshVolume
{
    /// <summary>Negative when the mesh faces inward.</summary>
    public static Mass Signed(Mesh mesh)
    {
        var origin = mesh.GetBoundingBox(false).Center;
        var shells = Shells(mesh).Select(facets =>
            (Facets: facets, Volume: Moments.Sum(facets.Select(facet => Cone(facet, origin))))).ToList();
        var sign = Math.Sign(shells.MaxBy(shell => Math.Abs(shell.Volume.Amount)).Volume.Amount);
        var bodies = shells.Where(shell => Math.Sign(shell.Volume.Amount) == sign).Select(shell => shell.Facets).ToList();

        // A shell that faces the other way is a hollow if it lies in a body, and otherwise a body that is inside out.
        bool IsInsideOut(Facet[] facets, Moments volume) =>
            Math.Sign(volume.Amount) != sign
                && !bodies.Any(body => Facet.Surround(body, facets.MaxBy(facet => facet.Normal.Length).JustBehind(-sign)));
        return Moments.Sum(shells.Select(shell => (IsInsideOut(shell.Facets, shell.Volume) ? -1 : 1) * shell.Volume)).About(origin);
    }

    private static Moments Cone(Facet facet, Point3d tip)
    {
        var (a, b, c) = (facet.A - tip, facet.B - tip, facet.C - tip);
        return Moments.At((a + b + c) / 4, Vector3d.CrossProduct(a, b) * c / 6);
    }

    private static IEnumerable<Facet[]> Shells(Mesh mesh)
    {
        Facet[] facets = [.. Facet.Of(mesh)];
        var shells = new DisjointSets(facets.Length);
        Dictionary<Point3d, int> firstAt = [];
        for (var index = 0; index < facets.Length; index++)
        {
            foreach (var corner in (ReadOnlySpan<Point3d>)[facets[index].A, facets[index].B, facets[index].C])
            {
                if (!firstAt.TryAdd(corner, index))
                {
                    shells.Unite(firstAt[corner], index);
                }
            }
        }

        return Enumerable.Range(0, facets.Length).GroupBy(shells.Find, index => facets[index]).Select(shell => shell.ToArray());
    }
}
