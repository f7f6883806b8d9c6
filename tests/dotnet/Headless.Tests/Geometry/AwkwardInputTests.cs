using Rhino.Geometry;
using static CadBridge.Headless.Tests.Figures;

namespace CadBridge.Headless.Tests;

public sealed class AwkwardInputTests
{
    private static readonly Line AxisY = new(Point3d.Origin, Vector3d.YAxis);

    [Theory]
    [InlineData(0)]
    [InlineData(1)]
    [InlineData(2)]
    [InlineData(3)]
    public void A_concave_quad_has_its_own_area_whichever_corner_is_first(int first)
    {
        var mesh = new Mesh();
        mesh.Vertices.AddVertices(new Point3d[] { new(0, 0, 0), new(2, 1, 0), new(4, 0, 0), new(2, 3, 0) });
        mesh.Faces.AddFace(first, (first + 1) % 4, (first + 2) % 4, (first + 3) % 4);
        Near(4, Measure.Area(mesh).Amount);
    }

    [Theory]
    [InlineData(1, false, 63)]
    [InlineData(1, true, 63)]
    [InlineData(9, false, 65)]
    [InlineData(9, true, 65)]
    public void A_reversed_shell_is_a_hollow_only_inside_another(double x, bool allReversed, double volume)
    {
        var (mesh, small) = (Kernel.Mesh(Block(0, 0, 0, 4, 4, 4), 0), Kernel.Mesh(Block(x, 1, 1, x + 1, 2, 2), 0));
        (allReversed ? mesh : small).Flip(true, true, true);
        mesh.Append(small);
        Near(volume, Measure.Volume(mesh).Amount);
    }

    [Theory]
    [MemberData(nameof(Seeds), MemberType = typeof(Figures))]
    public void A_tube_off_the_middle_of_its_solid_has_the_right_centre(int seed)
    {
        var (pair, motion) = (Can(1, 2), new Random(seed).Motion());
        pair.Append(Can(2, 1).Moved(Transform.Translation(6, 0, 0)));
        var (area, volume) = (Measure.Area(pair.Moved(motion)), Measure.Volume(pair.Moved(motion)));
        Near(18 * Math.PI, area.Amount);
        Near(6 * Math.PI, volume.Amount);
        Assert.All([area, volume], mass => Assert.InRange(mass.Centroid.DistanceTo(motion * new Point3d(4, 0, 2.0 / 3)), 0, 1e-9));
    }

    [Fact]
    public void A_profile_may_touch_its_axis_but_not_cross_it()
    {
        Near(8 * Math.PI, Measure.Volume(Shapes.Revolve(Square(0, 2), AxisY, Math.Tau, Tolerance)).Amount);
        Assert.All(
            [Square(-1, 2), Ring(1)], profile => Assert.Throws<CadException>(() => Shapes.Revolve(profile, AxisY, Math.Tau, Tolerance)));
    }

    [Fact]
    public void A_cancelled_call_ends_a_computation()
    {
        using var cancelled = new Interruption(new(canceled: true));
        Assert.Throws<OperationCanceledException>(() => Measure.Volume(Ball(1)));
        Assert.Throws<OperationCanceledException>(() => Segments.Flatten(Ring(1), 1e-9));
    }
}
