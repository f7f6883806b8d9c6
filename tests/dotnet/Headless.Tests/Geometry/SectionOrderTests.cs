using Rhino.Geometry;

namespace CadBridge.Headless.Tests;

public sealed class SectionOrderTests
{
    [Theory]
    [MemberData(nameof(Figures.Seeds), MemberType = typeof(Figures))]
    public void Shuffled_sections_of_a_loft_come_back_in_order_wherever_they_lie(int seed)
    {
        var random = new Random(seed);
        Curve[][] lofts =
        [
            // An hourglass, whose wide rings are nearer to each other than to the waist, and a tower that zigzags.
            [Level(10, 0, 0), Level(1, 0, 1), Level(10, 0, 2), Level(9, 0, 7)],
            [Level(1, 0, 0), Level(1, 5, 1), Level(1, 0, 2), Level(1, 5, 3)],
            [.. Enumerable.Range(0, 7).Select(step => AcrossRing(45 * step))],
            [.. Enumerable.Range(0, 9).Select(step => Ruling(step + random.Between(0, 0.5)))],
        ];
        foreach (var sections in lofts)
        {
            var motion = random.Motion();
            var found = Restored(sections, random, curves => SectionOrder.OfLoft(Moved(curves, motion), false, Figures.Tolerance));
            Assert.Equal(Enumerable.Range(0, sections.Length), found[0] == 0 ? found : Enumerable.Reverse(found));
        }
    }

    [Theory]
    [MemberData(nameof(Figures.Seeds), MemberType = typeof(Figures))]
    public void A_loft_starts_at_its_low_end_and_a_closed_one_goes_round(int seed)
    {
        var random = new Random(seed);
        Curve[] stack = [Level(1, 0, -4), Level(2, 0, 1), Level(1, 0, 2)];
        Assert.Equal([0, 1, 2], Restored(stack, random, curves => SectionOrder.OfLoft(curves, false, Figures.Tolerance)));
        var count = 3 + seed;
        Curve[] ring = [.. Enumerable.Range(0, count).Select(step => AcrossRing(360.0 * step / count))];
        var found = Restored(ring, random, curves => SectionOrder.OfLoft(curves, true, Figures.Tolerance));
        Assert.All(found.Zip(found.Skip(1)), pair => Assert.Contains(Math.Abs(pair.First - pair.Second), new[] { 1, count - 1 }));
    }

    [Fact]
    public void Sections_whose_places_leave_a_doubt_have_no_order()
    {
        Curve[][] open =
        [
            [Level(1, 0, 0), Level(2, 0, 0), Level(3, 0, 0)],
            [Level(1, 0, 0), Level(1, 0, 5), Level(1, 20, 0), Level(1, 20, 5)],
            [Level(1, 0, 0), Level(1, 10, 2), Level(1, 20, 1)],
            [.. Enumerable.Range(0, 8).Select(step => AcrossRing(45 * step))],
            [AcrossRing(0), AcrossRing(120), AcrossRing(240), Level(1, 0, 0)],
        ];
        Assert.All(open, sections => Assert.Null(SectionOrder.OfLoft(sections, false, Figures.Tolerance)));
        Assert.Null(SectionOrder.OfLoft([Level(1, 0, 0), Level(2, 0, 1), Level(2, 0, 2), Level(1, 0, 3)], true, Figures.Tolerance));
    }

    [Theory]
    [MemberData(nameof(Figures.Seeds), MemberType = typeof(Figures))]
    public void Sections_of_a_sweep_follow_the_rail(int seed)
    {
        var random = new Random(seed);
        var motion = random.Motion();
        int[] Along(Curve rail, Curve[] sections) =>
            Restored(sections, random, curves => SectionOrder.OfSweep(Moved(curves, motion), rail.Moved(motion), Figures.Tolerance));
        Assert.Equal([0, 1, 2, 3], Along(Figures.Ring(10), [AcrossRing(0), AcrossRing(20), AcrossRing(200), AcrossRing(350)]));

        // Each hangs from one leg of a hairpin, and has its centre nearer to the other.
        var hairpin = Figures.Path(0, 0, 20, 0, 20, 1, 0, 1);
        Curve Hanging(double x, double y, double reach) => new LineCurve(new Point3d(x, y, 0), new Point3d(x, y + reach, 2));
        Assert.Equal([0, 1, 2, 3], Along(hairpin, [Hanging(1, 0, 3), Hanging(9, 0, 3), Hanging(12, 1, -3), Hanging(2, 1, -3)]));
    }

    [Fact]
    public void A_selector_of_profiles_passes_over_the_rail_and_refuses_two_at_one_place()
    {
        using var bench = new Workbench();
        bench.Write(model =>
        {
            var rail = model.Add(new LineCurve(new Point3d(0, 0, 9), Point3d.Origin), "Rail");
            var (low, high) = (model.Add(Level(1, 0, 1), "Low"), model.Add(Level(1, 0, 8), "High"));
            var all = new Where(Name: "*");
            Assert.Equal([high, low], model.SweepSections(null, all, rail).Ids());
            Assert.Equal([low, high], model.SweepSections([low, high], null, rail).Ids());
            model.Add(Level(0.5, 0, 8), "Bore");
            Assert.Contains("give profile_ids", Assert.Throws<CadException>(() => model.SweepSections(null, all, rail)).Message);
        });
    }

    private static ArcCurve Level(double radius, double x, double z) => new(new Circle(new Point3d(x, 0, z), radius));

    private static LineCurve Ruling(double z) =>
        new(new Point3d(5 * Math.Cos(z), 5 * Math.Sin(z), z), new Point3d(-5 * Math.Cos(z), -5 * Math.Sin(z), z));

    private static ArcCurve AcrossRing(double degrees) => new ArcCurve(new Circle(new Plane(new(10, 0, 0), Vector3d.YAxis), 1))
        .Moved(Transform.Rotation(degrees * Math.PI / 180, Vector3d.ZAxis, Point3d.Origin));

    private static Curve[] Moved(Curve[] curves, Transform motion) => Array.ConvertAll(curves, curve => curve.Moved(motion));

    /// <summary>Shuffles the sections, and gives their true places in the order that is then found.</summary>
    private static int[] Restored(Curve[] sections, Random random, Func<Curve[], int[]?> order)
    {
        int[] shuffled = [.. Enumerable.Range(0, sections.Length)];
        random.Shuffle(shuffled);
        var found = order(Array.ConvertAll(shuffled, index => sections[index]));
        Assert.NotNull(found);
        return Array.ConvertAll(found, index => shuffled[index]);
    }
}
