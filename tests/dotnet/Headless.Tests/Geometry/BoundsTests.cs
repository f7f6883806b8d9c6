using Rhino.Geometry;
using static CadBridge.Headless.Tests.Figures;

namespace CadBridge.Headless.Tests;

public sealed class BoundsTests
{
    [Fact]
    public void A_sphere_has_the_box_of_its_centre_and_radius() =>
        Assert.Equal(new(new(8, -2, -2, 12, 2, 2), true), Bounds.Of(new Sphere(new Point3d(10, 0, 0), 2).ToBrep()));

    [Fact]
    public void A_curve_is_bounded_by_its_peak_and_not_by_its_control_points()
    {
        var arch = Curve.CreateControlPointCurve([new(0, 0, 0), new(0, 10, 0), new(10, 10, 0), new(10, 0, 0)], 3);
        Near(new(5, 3.75, 0), new(5, 3.75, 0), Bounds.Of(arch).Box);
    }

    [Theory]
    [MemberData(nameof(Seeds), MemberType = typeof(Figures))]
    public void Stretched_and_turned_spheres_and_circles_have_the_box_of_an_ellipsoid(int seed)
    {
        var random = new Random(seed);
        var map = random.Motion() * Transform.Diagonal(
            seed % 3 == 0 ? new(2, 2, 2) : random.Vector(0.2, 5)) * Transform.Rotation(seed / 100.0, Vector3d.XAxis, Point3d.Origin);
        Vector3d Reach(int columns) => new(Row(0, columns), Row(1, columns), Row(2, columns));
        double Row(int row, int columns) => Math.Sqrt(Enumerable.Range(0, columns).Sum(column => map[row, column] * map[row, column]));
        Near(map * Point3d.Origin, Reach(3), Bounds.Of(Valid(Ball(1).Moved(map))).Box);
        Near(map * Point3d.Origin, Reach(2), Bounds.Of(Valid(Ring(1).Moved(map))).Box);
        var rod = new Vector3d(Math.Abs(map.M02), Math.Abs(map.M12), Math.Abs(map.M22));
        Near(map * new Point3d(0, 0, 1), Reach(2) + rod, Bounds.Of(Valid(Can(1, 2).Moved(map))).Box);
        Near(
            map * new Point3d(0, 0, 1),
            Reach(2) + rod,
            Bounds.Of(Valid(Shapes.Extrude(Ring(1), new(0, 0, 2), true, Tolerance).Moved(map))).Box);
    }

    [Theory]
    [InlineData(0)]
    [InlineData(0.001)]
    [InlineData(0.7)]
    public void A_tilted_torus_reaches_its_tube_past_its_centre_circle(double tilt)
    {
        var torus = Brep.CreateFromTorus(new Torus(Plane.WorldXY, 5, 1)).Moved(Transform.Rotation(tilt, Vector3d.XAxis, Point3d.Origin));
        Near(Point3d.Origin, new(6, (5 * Math.Cos(tilt)) + 1, (5 * Math.Sin(tilt)) + 1), Bounds.Of(torus).Box);
    }

    [Fact]
    public void A_trimmed_face_is_bounded_by_what_is_kept()
    {
        var box = Bounds.Of(Patch(0.5)).Box;
        Near(1, box.Max.Y);
        Near(Math.Sin(0.5), box.Max.Z, 1e-6);
        Near(-Math.Sin(0.5), box.Min.X, 1e-6);
        Near(Math.Cos(0.5), box.Min.Y, 1e-6);
    }

    [Fact]
    public void A_broken_Brep_has_a_box_that_is_flagged()
    {
        var broken = Can(1, 2);
        broken.Loops.Add(BrepLoopType.Inner, broken.Faces[0]);
        var extent = Bounds.Of(broken);
        Assert.False(extent.Exact);
        Assert.True(extent.Box.Contains(new BoundingBox(-1, -1, 0, 1, 1, 2)));
    }

    [Fact]
    public void An_instance_is_bounded_by_its_placed_members_at_any_depth()
    {
        using var bench = new Workbench();
        bench.Write(model =>
        {
            var inner = model.AddBlock("Inner", "", [(Ball(1), model.NewAttributes())]);
            var stretched = new InstanceReferenceGeometry(inner.Id, Transform.Diagonal(3, 1, 1));
            var outer = model.AddBlock("Outer", "", [(stretched, model.NewAttributes())]);
            model.Add(new InstanceReferenceGeometry(outer.Id, Transform.Rotation(Math.PI / 4, Point3d.Origin)));
        });
        var extent = bench.Model.Objects[0].Extent;
        Assert.True(extent.Exact);
        Near(Point3d.Origin, new(Math.Sqrt(5), Math.Sqrt(5), 1), extent.Box);
    }

    [Fact]
    public void A_SubD_is_bounded_by_its_limit_surface_and_flagged()
    {
        var tube = SubD.CreateFromCylinder(
            new(new Circle(2), 5), 8, 1, SubDEndCapStyle.None, SubDEdgeTag.Crease, SubDComponentLocation.Surface);
        var extent = Bounds.Of(tube);
        Assert.False(extent.Exact);
        Near(new(0, 0, 2.5), new(2, 2, 2.5), extent.Box, 1e-3);
        Near(new(0, 0, -2.5), new(6, 2, 2.5), Bounds.Of(tube.Moved(Transform.Diagonal(3, 1, -1))).Box, 1e-2);
    }

    [Theory]
    [InlineData("v2_MatchSrf.3dm")]
    [InlineData("v3_HumanHead1.3dm")]
    [InlineData("v4_example_file.3dm")]
    public void Boxes_of_real_freeform_Breps_agree_with_their_tessellations(string sample)
    {
        using var bench = Workbench.OnSample(sample);
        foreach (var item in bench.Model.Objects.Where(item => item.StoredGeometry is Brep))
        {
            var size = item.BoundingBox.Diagonal.Length;
            var drawn = new BoundingBox(Skin.Of(item.StoredGeometry, new(size / 2000, IsChecked: false)) is { } skin
                ? skin.Corners.Select(corner => skin.Points[corner])
                : []);
            Near(drawn.Center, drawn.Diagonal / 2, item.BoundingBox, size / 300);
        }
    }
}
