using CadBridge.CivilGeometry.Tests;

namespace CadBridge.Civil.Bench;

/// <summary>Scattered surveys on a national grid. Each run starts from surfaces that have no index yet.</summary>
internal static class TerrainBench
{
    private const double Size = 1000;
    private const double MaxGrowth = 15;
    private const int OverlayTriangles = 5000;
    private static readonly PlanPoint Origin = Grounds.OriginFor(1);

    public static IEnumerable<Comparison> Run(int triangles)
    {
        yield return AgainstOverlay(new(OverlayTriangles));

        var (large, small) = (new Site(triangles), new Site(triangles / 10));
        Comparison Growth(string job, Action<Site> work, double? goal) =>
            Comparison.Of(job, () => work(large), "a tenth of the triangles", () => work(small), goal);
        yield return Growth("Sample", site => Sample(Fresh(site.Ground)), MaxGrowth);
        yield return Growth("Cut and fill", site => Earthworks.Between(Fresh(site.Ground), Fresh(site.Design)), MaxGrowth);
        yield return Growth("Triangulate", site => Grounds.Build(site.Survey), null);
        yield return Growth("Contour", site => Fresh(site.Ground).Contours(1), null);
    }

    private static Comparison AgainstOverlay(Site site)
    {
        CutFill Ours() => Earthworks.Between(Fresh(site.Ground), Fresh(site.Design));
        (double Cut, double Fill, double Area) Theirs() => OverlayVolumes.Between(site.Ground, site.Design);
        var (ours, theirs) = (Ours(), Theirs());
        return Math.Abs(ours.Cut - theirs.Cut) + Math.Abs(ours.Fill - theirs.Fill) < 1e-9 * (ours.Cut + ours.Fill)
            ? Comparison.Of($"Cut and fill, {OverlayTriangles} triangles", () => Ours(), "overlay of each pair", () => Theirs(), 0.1)
            : throw new InvalidOperationException($"The volumes differ: {ours} and {theirs}.");
    }

    private static void Sample(Tin tin)
    {
        var random = new Random(1);
        var found = Enumerable.Range(0, 10_000).Count(_ => tin.ElevationAt(Origin + random.Point(Size)) is not null);
        var line = Segments.Line(Origin, Origin + new PlanPoint(500, 300));
        var ground = tin.Sample(new([line, Segments.From(line.End, line.Heading, 500, 0, 1 / 300.0)]));
        if (found < 10_000 || ground.Any(point => point.GapAfter))
        {
            throw new InvalidOperationException("Part of the surface has no elevation.");
        }
    }

    private static Tin Fresh(Tin tin) => new(tin.Points, tin.Corners);

    private sealed class Site
    {
        public Site(int triangles)
        {
            var random = new Random(triangles);
            Survey = Grounds.Survey(random.Scatter(triangles / 2, Size), place => Grounds.Hills(0.2 * place), Origin);
            Ground = Grounds.Build(Survey);
            Design = Grounds.Of(random.Scatter(triangles / 2, Size), place => Grounds.Hills(0.2 * place.Right), Origin);
        }

        public AddPoints Survey { get; }

        public Tin Ground { get; }

        public Tin Design { get; }
    }
}
