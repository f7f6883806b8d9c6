using Rhino.Geometry;

namespace CadBridge.Headless.Tests;

public sealed class CurveBooleanTests
{
    private const double Tolerance = 0.001;

    // On a coarse grid most sides and corners coincide, which is where such code fails. The cells give the true area.
    [Theory]
    [InlineData(0)]
    [InlineData(5e6)]
    public void Rectangles_on_a_grid_cover_the_cells_that_they_should(double distance)
    {
        var random = new Random(17);
        var plane = new Plane(new(distance, distance, 3), new Vector3d(1, 2, 3));
        for (var round = 0; round < 150; round++)
        {
            List<(int X, int Y, int Wide, int High)> Some(int least) => [.. Enumerable.Range(0, random.Next(least, 5))
                .Select(_ => (random.Next(5), random.Next(5), random.Next(1, 4), random.Next(1, 4)))];
            static IEnumerable<(int, int)> Cells((int X, int Y, int Wide, int High) box) =>
                Enumerable.Range(box.X, box.Wide).SelectMany(x => Enumerable.Range(box.Y, box.High).Select(y => (x, y)));
            Curve Draw((int X, int Y, int Wide, int High) box) => Oblong(plane, box.X, box.Y, box.Wide, box.High, random.Next(2) == 0);

            var (added, subtracted) = (Some(1), Some(0));
            var loops = CurveBooleans.Combine(added.ConvertAll(Draw), subtracted.ConvertAll(Draw), plane, Tolerance);
            Assert.Equal(added.SelectMany(Cells).Except(subtracted.SelectMany(Cells)).Count(), Area(loops, plane), 1e-6);
            Assert.All(loops, loop => Assert.True(loop.IsValid && loop.IsClosed));
        }
    }

    [Fact]
    public void Two_circles_leave_what_the_lens_formula_gives()
    {
        var random = new Random(3);
        for (var round = 0; round < 40; round++)
        {
            var (big, small) = (5 + random.NextDouble(), 1 + (3 * random.NextDouble()));
            var (apart, angle) = (big + (((1.8 * random.NextDouble()) - 0.9) * small), random.NextDouble() * Math.Tau);
            double Segment(double own, double other)
            {
                var half = Math.Acos(((apart * apart) + (own * own) - (other * other)) / (2 * apart * own));
                return own * own * (half - (Math.Sin(2 * half) / 2));
            }

            var lens = Segment(big, small) + Segment(small, big);
            var (first, second) = (Ring(0, 0, big), Ring(apart * Math.Cos(angle), apart * Math.Sin(angle), small));
            Assert.Equal((Math.PI * ((big * big) + (small * small))) - lens, Area(Combine([first, second], [])), 1e-8);
            Assert.Equal((Math.PI * big * big) - lens, Area(Combine([first], [second])), 1e-8);
            Assert.Equal(2, Segments.Smooth(Combine([first], [second]).Single()).OfType<ArcCurve>().Count());
        }
    }

    [Fact]
    public void Curves_that_meet_at_a_tangent_or_repeat_are_told_apart()
    {
        var bar = Oblong(Plane.WorldXY, 0, -1, 4, 2);
        var slot = Combine([bar, Ring(0, 0, 1), Ring(4, 0, 1), Ring(4, 0, 1)], []);
        Assert.Equal(8 + Math.PI, Area(slot), 1e-9);
        Assert.Equal(4, Segments.Smooth(slot.Single()).Count);

        var halves = Combine([bar], [Ring(2, 0, 1)]);
        Assert.Equal(2, halves.Count);
        Assert.Equal(8 - Math.PI, Area(halves), 1e-9);
        Assert.Equal(2, Combine([Ring(0, 0, 1), Ring(0, 2, 1)], []).Count);
        Assert.Empty(Combine([Ring(0, 0, 1)], [Ring(0, 0, 1)]));
    }

    [Fact]
    public void Squares_that_touch_at_a_corner_stay_two_and_those_that_share_a_side_become_one()
    {
        var square = Oblong(Plane.WorldXY, 0, 0, 1, 1);
        Assert.Equal(2, Combine([square, Oblong(Plane.WorldXY, 1, 1, 1, 1)], []).Count);
        Assert.Equal(4, Segments.Smooth(Combine([square, Oblong(Plane.WorldXY, 1, 0, 1, 1)], []).Single()).Count);
        Assert.Equal(2, Area([Combine([square, Oblong(Plane.WorldXY, 1.0004, 0, 1, 1)], []).Single()]), Tolerance);
    }

    [Fact]
    public void An_ellipse_is_cut_on_its_true_curve() => Assert.Equal(
        Math.PI * 15 * 3 / 4,
        Area(Combine([new Ellipse(Plane.WorldXY, 5, 3).ToNurbsCurve()], [Oblong(Plane.WorldXY, -9, 0, 9, 9)])),
        1e-8);

    private static List<Curve> Combine(Curve[] added, Curve[] subtracted) =>
        CurveBooleans.Combine(added, subtracted, Plane.WorldXY, Tolerance);

    private static ArcCurve Ring(double x, double y, double radius) => new(new Circle(new Point3d(x, y, 0), radius));

    private static PolylineCurve Oblong(Plane plane, double x, double y, double wide, double high, bool clockwise = false)
    {
        List<Point3d> corners =
            [plane.PointAt(x, y), plane.PointAt(x + wide, y), plane.PointAt(x + wide, y + high), plane.PointAt(x, y + high)];
        corners.Add(corners[0]);
        return new(clockwise ? Enumerable.Reverse(corners) : corners);
    }

    private static double Area(List<Curve> loops, Plane? plane = null) =>
        loops.Sum(loop => Measure.Swept(loop, loop.PointAtStart, plane?.Normal ?? Vector3d.ZAxis).Amount);
}
