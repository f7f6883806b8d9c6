using Rhino.Geometry;
using static CadBridge.Headless.Tests.Figures;

namespace CadBridge.Headless.Tests;

public sealed class MeshingTests
{
    [Theory]
    [MemberData(nameof(Seeds), MemberType = typeof(Figures))]
    public void A_solid_is_watertight_faces_outward_and_keeps_within_the_tolerance_of_its_closed_form(int seed)
    {
        var random = new Random(seed);
        var (radius, height, motion) = (random.Between(1, 5), random.Between(6, 20), random.Motion());
        var tolerance = radius * random.Between(0.002, 0.02);
        static double Out(Point3d point) => double.Hypot(point.X, point.Y);
        (GeometryBase Shape, double Volume, Func<Point3d, double> Distance)[] solids =
        [
            (Ball(radius), 4 * Math.PI * Math.Pow(radius, 3) / 3, point => Math.Abs(point.DistanceTo(Point3d.Origin) - radius)),
            (Can(radius, height), Math.PI * radius * radius * height, FromCan),
            (Extrusion.Create(Ring(radius), Plane.WorldXY, height, true), Math.PI * radius * radius * height, FromCan),
            (Brep.CreateFromTorus(new(Plane.WorldXY, height, radius)), 2 * Math.PI * Math.PI * height * radius * radius,
                point => Math.Abs(double.Hypot(Out(point) - height, point.Z) - radius)),
            (Brep.CreateFromCone(new(Plane.WorldXY, height, radius), true), Math.PI * radius * radius * height / 3,
                point => Math.Min(height - point.Z, Math.Abs((Out(point) * height) - (point.Z * radius)) / double.Hypot(height, radius))),
        ];
        double FromCan(Point3d point) => Math.Min(Math.Abs(Out(point) - radius), Math.Min(Math.Abs(point.Z), Math.Abs(height - point.Z)));

        motion.TryGetInverse(out var back);
        foreach (var (shape, volume, distance) in solids)
        {
            var skin = Skin.Of(shape.Moved(motion), new(tolerance, IsChecked: true))!;
            Assert.True(skin.IsWatertight());
            Assert.InRange(Samples(skin, random).Max(point => distance(back * point)), tolerance / 50, tolerance);
            Assert.InRange(Volume(skin), volume - (tolerance * Area(skin)), volume + (tolerance * Area(skin) / 10));
        }
    }

    [Fact]
    public void A_saddle_with_straight_edges_is_followed_though_it_bends_in_neither_direction()
    {
        var saddle = NurbsSurface.CreateRuledSurface(
            new LineCurve(new(0, 0, 0), new Point3d(1, 0, 0)), new LineCurve(new(0, 1, 0), new Point3d(1, 1, 1)));
        var skin = Skin.Of(saddle, new(0.001, IsChecked: true))!;
        static double Distance(Point3d point) => Math.Abs(point.Z - (point.X * point.Y)) / new Vector3d(point.Y, point.X, 1).Length;
        Assert.InRange(Samples(skin, new(1)).Max(Distance), 0, 0.001);
        Assert.False(skin.IsWatertight());
    }

    [Fact]
    public void Holes_stay_open_and_a_flat_sided_solid_is_meshed_exactly()
    {
        var plate = Extrusion.Create(Path(0, 0, 10, 0, 10, 4, 4, 4, 4, 10, 0, 10, 0, 0), Plane.WorldXY, 2, true);
        var toProfile = Transform.PlaneToPlane(plate.GetProfilePlane(0), Plane.WorldXY);
        Assert.True(plate.AddInnerProfile(Square(1, 3).Moved(toProfile)));
        foreach (var shape in new GeometryBase[] { plate, plate.ToBrep(true) })
        {
            var skin = Skin.Of(shape, new(1, IsChecked: true))!;
            Assert.True(skin.IsWatertight());
            Near(2 * (64 - 4), Volume(skin));
            Near(2 * (64 - 4), Measure.Volume(Kernel.Mesh(shape, 0.5)).Amount);
        }
    }

    [Fact]
    public void A_hole_nearer_to_the_rim_than_the_tolerance_does_not_break_through_it()
    {
        var washer = Shapes.PlanarFace(Ring(10), [Ring(1, 8.99 * Math.Cos(0.13), 8.99 * Math.Sin(0.13))], Tolerance);
        var skin = Skin.Of(washer, new(0.2, IsChecked: true))!;
        Assert.Equal(0, skin.MissingFaces);
        Near(99 * Math.PI, Area(skin), 0.01);
    }

    [Fact]
    public void An_edge_with_a_span_of_next_to_no_length_leaves_no_crack()
    {
        var rim = new Circle(5).ToNurbsCurve();
        rim.Knots.InsertKnot(rim.Domain.ParameterAt(1 - 1e-9), 1);
        var drum = Extrusion.Create(rim, Plane.WorldXY, 3, true).ToBrep(true);
        Assert.True(Skin.Of(drum, new(0.01, IsChecked: true))!.IsWatertight());
    }

    [Theory]
    [InlineData("v5_extrusions.3dm")]
    [InlineData("v4_example_file.3dm")]
    [InlineData("v2_MatchSrf.3dm")]
    public void The_shapes_of_a_real_model_are_covered_whole(string name)
    {
        using var bench = Workbench.OnSample(name);
        var bodies = bench.Model.Objects.Where(item => item.StoredGeometry is Brep or Extrusion && item.Defect is null).Take(10).ToList();
        Assert.NotEmpty(bodies);
        foreach (var item in bodies)
        {
            var skin = Skin.Of(item.StoredGeometry, new(item.BoundingBox.Diagonal.Length / 1000, IsChecked: true))!;
            Assert.Equal((0, skin.IsSolid), (skin.MissingFaces, skin.IsWatertight()));
            Near(1, Area(skin) / Measure.Area(item.StoredGeometry).Amount, 0.01);
        }
    }

    private static IEnumerable<Facet> Facets(Skin skin) => Enumerable.Range(0, skin.TriangleCount).Select(triangle => skin[triangle]);

    private static double Area(Skin skin) => Facets(skin).Sum(facet => facet.Normal.Length / 2);

    private static double Volume(Skin skin) => Facets(skin).Sum(facet => (facet.A - skin.Points[0]) * facet.Normal / 6);

    private static IEnumerable<Point3d> Samples(Skin skin, Random random) =>
        from facet in Facets(skin)
        from shares in Enumerable.Range(0, 4).Select(_ => random.Vector(0, 1))
        select ((shares.X * facet.A) + (shares.Y * facet.B) + (shares.Z * facet.C)) / (shares.X + shares.Y + shares.Z);
}
