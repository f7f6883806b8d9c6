using Rhino.Geometry;
using static CadBridge.Headless.Tests.Figures;

namespace CadBridge.Headless.Tests;

public sealed class ShapesTests
{
    [Theory]
    [MemberData(nameof(Seeds), MemberType = typeof(Figures))]
    public void An_extrusion_goes_where_it_is_sent_whichever_way_its_curve_runs(int seed)
    {
        var random = new Random(seed);
        var outline = seed % 3 == 0
            ? Ring(2)
            : Corners.Fillet(
                [new(0, 0, 0), new(6, 0, 0), new(6, 2, 0), new(2, 2, 0), new(2, 5, 0), new(0, 5, 0), new(0, 0, 0)], 0.5, Tolerance);
        var (area, centre) = Measure.Area(outline);
        Near(seed % 3 == 0 ? 4 * Math.PI : 18 - (4 * 0.25 * (1 - (Math.PI / 4))), area);
        if (seed % 2 == 0)
        {
            outline.Reverse();
        }

        var place = random.Motion();
        foreach (var direction in new[] { new Vector3d(0, 0, 3), new(0, 0, -3), random.Vector(1, 3) })
        {
            var solid = Kernel.Volume(Shapes.AsBrep(Valid(Shapes.Extrude(outline.Moved(place), place * direction, true, Tolerance)))!);
            Near(area * Math.Abs(direction.Z), solid.Amount);
            Near(place * (centre + (direction / 2)), solid.Centroid);
        }
    }

    [Theory]
    [MemberData(nameof(Seeds), MemberType = typeof(Figures))]
    public void An_interpolated_curve_passes_through_its_points_smoothly(int seed)
    {
        var random = new Random(seed);
        Point3d[] points = [.. Enumerable.Range(0, 1 + seed).Select(_ => new Point3d(random.Vector(-9, 9)))];
        var curve = Valid(Shapes.Interpolate(points, closed: seed % 2 == 0));
        Assert.Equal(seed % 2 == 0, curve.IsClosed);
        Assert.All(points.Zip(Segments.Breaks(curve)), pair => Near(pair.First, curve.PointAt(pair.Second)));
        Assert.Single(Segments.Smooth(curve));
    }

    [Theory]
    [MemberData(nameof(Seeds), MemberType = typeof(Figures))]
    public void Faces_in_any_order_and_facing_any_way_join_into_the_solid_they_came_from(int seed)
    {
        var random = new Random(seed);
        var solid = (seed % 2 == 0 ? Can(1, 2) : Block(0, 0, 0, 1, 2, 3)).Moved(random.Motion());
        List<Brep> faces = [.. solid.Faces.Select(face => face.DuplicateFace(false)).OrderBy(_ => random.Next())];
        faces.Where(_ => random.Next(2) == 0).ToList().ForEach(face => face.Flip());
        var joined = Valid(Assert.Single(Kernel.Join(faces, Tolerance)));
        Assert.True(joined.IsSolid);
        Near(Kernel.Volume(solid).Amount, Kernel.Volume(joined).Amount);
    }

    [Fact]
    public void Faces_a_hair_apart_join_and_a_T_junction_is_left_to_Rhino()
    {
        Brep Face(Curve outline) => Shapes.PlanarFace(outline, [], Tolerance);
        Valid(Assert.Single(Kernel.Join([Face(Square(0, 2)), Face(Square(0, 2)).Moved(Transform.Translation(2.0005, 0, 0))], Tolerance)));
        Refused(Codes.NeedsLive, () => Kernel.Join([Face(Square(0, 2)), Face(Path(2, 0, 3, 0, 3, 1, 2, 1, 2, 0))], Tolerance));
    }

    [Theory]
    [InlineData(360)]
    [InlineData(100)]
    public void A_revolved_and_capped_profile_obeys_Pappus(double degrees)
    {
        var angle = degrees * Math.PI / 180;
        var ring = Valid(Shapes.Revolve(Square(1, 3), new(Point3d.Origin, Vector3d.YAxis), angle, Tolerance));
        Near(4 * 2 * angle, Kernel.Volume(Valid(ring.IsSolid ? ring : Kernel.Cap(ring, Tolerance)!)).Amount);
    }

    [Fact]
    public void A_profile_that_touches_the_axis_revolves_into_a_closed_solid()
    {
        var cone = Valid(Shapes.Revolve(Path(0, 0, 3, 0, 0, 4, 0, 0), new(Point3d.Origin, Vector3d.YAxis), 2 * Math.PI, Tolerance));
        Near(12 * Math.PI, Measure.Volume(cone).Amount);
    }

    [Fact]
    public void A_rounded_outline_at_survey_coordinates_extrudes_and_can_be_moved_to_the_origin()
    {
        var far = new Vector3d(512_345.678, 6_123_456.789, 100);
        Square(0, 4).Moved(Transform.Translation(far)).TryGetPolyline(out var corners);
        var outline = Valid(Corners.Fillet(corners, 1, Tolerance));
        Near(3 * (12 + Math.PI), Measure.Volume(Valid(Shapes.Extrude(outline, new(0, 0, 3), true, Tolerance))).Amount, 1e-8);
        Near(12 + Math.PI, Measure.Area(Valid(outline.Moved(Transform.Translation(-far)))).Amount, 1e-8);
    }

    [Fact]
    public void Nested_curves_alternate_between_faces_and_holes()
    {
        var clockwise = Ring(3);
        clockwise.Reverse();
        var faces = Shapes.PlanarFaces([Ring(1), Square(-5, 5), clockwise, Ring(1).Moved(Transform.Translation(0, 0, 4))], Tolerance);
        Assert.All(
            new[] { Math.PI, Math.PI, 100 - (9 * Math.PI) }.Zip(faces.Select(face => Measure.Area(Valid(face)).Amount).Order()),
            pair => Near(pair.First, pair.Second));
        Assert.Equal(3, faces.Count);
    }

    [Fact]
    public void A_hole_must_lie_inside_clear_and_in_the_plane()
    {
        Curve[][] holes =
        [
            [Ring(1, 9)],
            [Ring(1, 4.5)],
            [Ring(1, 4)],
            [Ring(2), Ring(1)],
            [Ring(1), Ring(1, 1)],
            [Ring(1).Moved(Transform.Translation(0, 0, 1))],
            [Path(0, 0, 1, 1)],
        ];
        Assert.All(holes, inner => Refused(Codes.InvalidInput, () => Shapes.PlanarFace(Square(-5, 5), inner, Tolerance)));
    }

    [Fact]
    public void Offsets_have_the_area_that_Steiner_gives_and_never_a_vanished_side()
    {
        double Area(Curve curve, double distance, CornerStyle corners) =>
            Measure.Area(Valid(Offsets.Of(curve, Vector3d.ZAxis, distance, corners, Tolerance))).Amount;
        var ell = Path(0, 0, 6, 0, 6, 2, 2, 2, 2, 5, 0, 5, 0, 0);
        Near(18 + 11 + 1, Area(ell, 0.5, CornerStyle.Sharp));
        Near(18 - 11 + 1, Area(ell, -0.5, CornerStyle.Sharp));
        Near(16 + 16 + Math.PI, Area(Square(0, 4), 1, CornerStyle.Round));
        Near(4, Area(Square(0, 4), -1, CornerStyle.Round));
        Near(9 * Math.PI, Area(Ring(2), 1, CornerStyle.Sharp));
        Refused(Codes.NeedsLive, () => Area(ell, -1.5, CornerStyle.Sharp));
        Refused(
            Codes.NeedsLive,
            () => Area(Path(0, 0, 9, 0, 9, 9, 5, 9, 5, 7, 7, 7, 7, 2, 2, 2, 2, 7, 4.5, 7, 4.5, 9, 0, 9, 0, 0), 0.5, CornerStyle.Sharp));
        Refused(Codes.GeometryFailed, () => Area(Ring(2), -2, CornerStyle.Sharp));
    }

    [Fact]
    public void A_concave_prism_meshes_into_a_closed_mesh_of_the_same_volume()
    {
        var mesh = Valid(
            Kernel.Mesh(Shapes.Extrude(Path(0, 0, 3, 0, 6, 0, 6, 2, 2, 2, 2, 5, 0, 5, 0, 0), new(1, 0, 2), true, Tolerance), 0.5));
        Assert.True(mesh.IsSolid);
        Near(36, MeshVolume.Signed(mesh).Amount);
    }
}
