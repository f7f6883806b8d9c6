using Rhino.Geometry;
using static CadBridge.Headless.Tests.Figures;

namespace CadBridge.Headless.Tests;

public sealed class PrismSectionTests
{
    [Theory]
    [MemberData(nameof(Seeds), MemberType = typeof(Figures))]
    public void A_prism_cut_by_its_corners_gives_the_curves_that_its_faces_give(int seed)
    {
        var random = new Random(seed);
        var place = random.Motion() * Transform.Translation(seed % 3 == 0 ? 4e5 : 0, 0, 0);
        var prism = Comb().Moved(place);
        var (byCorners, loops) = (0, 0);
        for (var trial = 0; trial < 40; trial++)
        {
            var normal = (trial % 4) switch { 0 => Vector3d.ZAxis, 1 => Vector3d.YAxis, _ => random.Vector(-1, 1) };
            var plane = new Plane(place * new Point3d(random.Between(0, 9), random.Between(0, 6), random.Between(0, 2)), place * normal);
            if (PrismSections.Cut(prism, plane, Tolerance) is not { } curves)
            {
                continue;
            }

            var expected = Sections.Curves(prism.ToBrep(true), plane, Tolerance);
            Assert.Equal(expected.Select(Outline).Order(), curves.Select(Outline).Order());
            Assert.All(
                curves.SelectMany(Corners),
                corner => Near(0, expected.SelectMany(Corners).Min(corner.DistanceTo), digits: 1e-7));
            (byCorners, loops) = (byCorners + 1, loops + curves.Count);
        }

        Assert.True(byCorners > 30 && loops > byCorners);
    }

    [Fact]
    public void Its_sections_have_their_closed_forms_also_through_corners_and_on_faces()
    {
        double Area(double x, double y, double z, Vector3d normal) =>
            Sections.Cut(Comb(), new(new(x, y, z), normal), Tolerance).Sum(loop => loop.SignedArea);
        Assert.All([0, 0.5, 2], z => Near(54 - 9 - 1, Area(0, 0, z, Vector3d.ZAxis)));
        Assert.Equal([18, 16, 12, 12, 0], new[] { 0.5, 1.5, 3, 4, 7 }.Select(y => Math.Round(Area(0, y, 0, Vector3d.YAxis), 9)));
    }

    [Fact]
    public void Curved_open_and_nearly_straight_outlines_are_left_to_the_faces()
    {
        var plane = new Plane(new(0, 0, 1), Vector3d.ZAxis);
        Extrusion[] others =
        [
            Extrusion.Create(Ring(1), 2, true),
            Extrusion.Create(Square(0, 1), 2, false),
            Extrusion.Create(Path(0, 0, 1, 0, 2, 0, 2, 2, 0, 0), 2, true),
        ];
        Assert.All(others, prism => Assert.Null(PrismSections.Cut(prism, plane, Tolerance)));
        Assert.All(others, prism => Assert.True(Assert.Single(Sections.Curves(prism, plane, Tolerance)).IsClosed));
    }

    /// <summary>9 by 6 by 2, with a notch of 3 by 3 and a hole of 1 by 1.</summary>
    private static Extrusion Comb() => (Extrusion)Prisms.Of(
        Path(0, 0, 9, 0, 9, 6, 6, 6, 6, 3, 3, 3, 3, 6, 0, 6, 0, 0), [Square(1, 2)], new(0, 0, 2), cap: true, Tolerance);

    private static List<Point3d> Corners(Curve curve) => Segments.Flatten(curve, Tolerance);

    private static (string, bool, int) Outline(Curve curve) => (Kinds.Of(curve), curve.IsClosed, Corners(curve).Count);
}
