using Rhino.Geometry;
using static CadBridge.Headless.Tests.Figures;

namespace CadBridge.Headless.Tests;

public sealed class IntersectionTests
{
    [Theory]
    [MemberData(nameof(Seeds), MemberType = typeof(Figures))]
    public void Two_circles_meet_where_algebra_says(int seed)
    {
        var random = new Random(seed);
        var (radius, apart, place) = (random.Between(2, 3), random.Between(1.5, 4.5), random.Motion());
        var x = (9 - (radius * radius) + (apart * apart)) / (2 * apart);
        var (points, overlaps) = Kernel.Intersect(Ring(3).Moved(place), Ring(radius, apart).Moved(place), Tolerance);
        Assert.Empty(overlaps);
        Assert.Collection(
            points,
            point => Near(place * new Point3d(x, Math.Sqrt(9 - (x * x)), 0), point),
            point => Near(place * new Point3d(x, -Math.Sqrt(9 - (x * x)), 0), point));
    }

    [Fact]
    public void A_tangent_is_one_point_and_a_shared_stretch_is_one_curve()
    {
        Near(new(3, 0, 0), Assert.Single(Kernel.Intersect(Ring(3), Path(3, -2, 3, 5), Tolerance).Points), 1e-6);
        Assert.Empty(Kernel.Intersect(Ring(3), Path(3.002, -2, 3.002, 5), Tolerance).Points);
        var (points, overlaps) = Kernel.Intersect(Square(0, 4), Path(1, 0, 4, 0, 4, 2, 2, 2, 2, 9), Tolerance);
        Near(5, Measure.Length(Assert.Single(overlaps)));
        Near(new(2, 4, 0), Assert.Single(points));
        var shared = Kernel.Intersect(Ring(3), new ArcCurve(new Arc(new Circle(3), new Interval(-1, 0.5))), Tolerance);
        Near(4.5, Measure.Length(Assert.Single(shared.Overlaps)));
        Assert.Empty(shared.Points);
    }

    [Theory]
    [MemberData(nameof(Seeds), MemberType = typeof(Figures))]
    public void Boxes_on_a_lattice_clash_as_their_intervals_do_however_the_pair_is_turned(int seed)
    {
        var random = new Random(seed);
        for (var round = 0; round < 15; round++)
        {
            BoundingBox Pick()
            {
                var low = new Point3d(random.Next(3), random.Next(3), random.Next(3));
                return new(low, low + new Vector3d(random.Next(1, 5), random.Next(1, 5), random.Next(1, 5)));
            }

            var (one, other, place) = (Pick(), Pick(), round % 2 == 0 ? random.Motion() : Transform.Identity);
            var depth = Enumerable.Range(0, 3)
                .Min(axis => Math.Min(one.Max[axis], other.Max[axis]) - Math.Max(one.Min[axis], other.Min[axis]));
            var clash = Meet(one.ToBrep().Moved(place), other.ToBrep().Moved(place));
            Assert.Equal(depth > 0 ? Contact.Overlapping : depth == 0 ? Contact.Touching : Contact.Apart, clash.Contact);
            Near(Bounds.Gap(one, other), clash.Distance!.Value);
        }
    }

    [Fact]
    public void A_clash_follows_the_shapes_and_not_their_boxes()
    {
        var ell = Shapes.Extrude(Path(0, 0, 6, 0, 6, 2, 2, 2, 2, 5, 0, 5, 0, 0), new(0, 0, 3), true, Tolerance);
        Assert.Equal(new(Contact.Apart, 0, 0.5), Meet(ell, Block(2.5, 3, 0, 5, 4, 3)));
        Assert.Equal(new(Contact.Touching, 1, 0), Meet(ell, Block(2, 2, 0, 5, 4, 3)));
        Assert.Equal(new(Contact.Overlapping, 2, 0), Meet(ell, Block(3, -1, 1, 4, 3, 2)));
        Assert.Equal(new(Contact.Overlapping, 0, 0), Meet(Block(0.5, 0.5, 1, 1, 1, 2), ell));
        Assert.Equal(Contact.Overlapping, Meet(ell, ell).Contact);
        Assert.Equal(Contact.Touching, Meet(ell, Block(0, 0, 2.9995, 1, 1, 4)).Contact);
        Assert.Equal(Contact.Overlapping, Meet(ell, Block(0, 0, 2.995, 1, 1, 4)).Contact);
        Assert.Equal(Contact.Touching, Meet(ell, Shapes.PlanarFace(Square(-1, 9), [], Tolerance)).Contact);
        Assert.Equal(
            Contact.Overlapping, Meet(Shapes.PlanarFace(Square(-1, 9), [], Tolerance).Moved(Transform.Translation(0, 0, 1)), ell).Contact);
    }

    [Theory]
    [MemberData(nameof(Seeds), MemberType = typeof(Figures))]
    public void Sections_have_their_textbook_areas_however_the_pair_is_turned(int seed)
    {
        var random = new Random(seed);
        var (place, at) = (seed == 1 ? Transform.Identity : random.Motion(), random.Between(0.1, 0.9));
        double Area(GeometryBase shape, Point3d origin, Vector3d normal) =>
            Sections.Cut(shape.Moved(place), new(place * origin, place * normal), Tolerance).Sum(loop => loop.SignedArea);
        var cube = Block(-1, -1, -1, 1, 1, 1);
        Near(3 * Math.Sqrt(3), Area(cube, Point3d.Origin, new(1, 1, 1)));
        Near(3 * Math.Sqrt(3), Area(Kernel.Mesh(cube, 0), Point3d.Origin, new(1, 1, 1)));
        Near(4 * Math.Sqrt(2), Area(cube, Point3d.Origin, new(1, 1, 0)));
        Near(4, Area(cube, new(0, 0, 1), Vector3d.ZAxis));
        Near(4, Area(cube, new(0, 0, -1), Vector3d.ZAxis));
        Near(0, Area(cube, new(0, 0, 2), Vector3d.ZAxis));
        Near(0, Area(cube, new(1, 1, 0), new(1, 1, 0)));
        Near(0, Area(Kernel.Mesh(cube, 0), new(1, 1, 0), new(1, 1, 0)));
        Near(0, Area(Can(1, 2), new(1, 0, 0), Vector3d.XAxis), 1e-6);
        Near(Math.PI * (1 - (at * at)), Area(Ball(1), new(at, 0, 0), Vector3d.XAxis));
        Near(Math.PI, Area(Can(1, 2), new(0, 0, at), Vector3d.ZAxis));
        Near(Math.PI, Area(Can(1, 2), new(0, 0, 2), Vector3d.ZAxis));
        Near(4 * Math.Sqrt(1 - (at * at)), Area(Can(1, 2), new(at, 0, 0), Vector3d.XAxis));
        Near(4, Area(Can(1, 2), Point3d.Origin, Vector3d.YAxis));
        Near(Math.PI * at * at, Area(new Cone(Plane.WorldXY, 1, 1).ToBrep(true), new(0, 0, at), Vector3d.ZAxis));
        Near(20 * Math.PI * Math.Sqrt(1 - (at * at)), Area(Brep.CreateFromTorus(new(Plane.WorldXY, 5, 1)), new(0, 0, at), Vector3d.ZAxis));
        Refused(Codes.NeedsLive, () => Area(Can(1, 2), new(0, 0, 1), new(1, 0, 3)));
    }

    private static Clash Meet(GeometryBase first, GeometryBase second) => Polyhedron.Of(first)!.Meet(Polyhedron.Of(second)!, Tolerance);
}
