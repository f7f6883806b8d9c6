using Rhino.Geometry;
using static CadBridge.Headless.Tests.Figures;

namespace CadBridge.Headless.Tests;

public sealed class MeasureTests
{
    [Theory]
    [MemberData(nameof(Seeds), MemberType = typeof(Figures))]
    public void Solids_have_their_textbook_measures_wherever_they_stand(int seed)
    {
        var random = new Random(seed);
        var (r, h, place) = (random.Between(0.5, 4), random.Between(1, 9), random.Motion());
        (Brep Solid, double Area, double Volume, double Height)[] cases =
        [
            (Block(-r, -r, 0, r, r, h), (8 * r * r) + (8 * r * h), 4 * r * r * h, h / 2),
            (Ball(r), 4 * Math.PI * r * r, 4 * Math.PI * r * r * r / 3, 0),
            (Can(r, h), 2 * Math.PI * r * (r + h), Math.PI * r * r * h, h / 2),
            (new Cone(Plane.WorldXY, h, r).ToBrep(true), Math.PI * r * (r + double.Hypot(r, h)), Math.PI * r * r * h / 3, 0.75 * h),
            (
                Brep.CreateFromTorus(new(Plane.WorldXY, r + h, r)),
                4 * Math.PI * Math.PI * (r + h) * r,
                2 * Math.PI * Math.PI * (r + h) * r * r,
                0),
        ];
        var stretch = Transform.Diagonal(random.Between(-3, -0.5), random.Between(0.5, 3), random.Between(0.5, 3)) * place;
        foreach (var (solid, area, volume, height) in cases)
        {
            Near(area, Measure.Area(solid.Moved(place)).Amount);
            Near(volume, Measure.Volume(solid.Moved(place)).Amount);

            // The signed volume shows that a mirrored solid still faces outward.
            var stretched = Kernel.Volume(Valid(solid.Moved(stretch)));
            Near(-stretch.Determinant * volume, stretched.Amount);
            Near(stretch * new Point3d(0, 0, height), stretched.Centroid, 1e-7);
        }
    }

    [Fact]
    public void Survey_coordinates_cost_no_digits_that_matter()
    {
        var far = Transform.Translation(512_345.678, 6_123_456.789, 120);
        Near(Math.PI * 0.09 * 3, Measure.Volume(Can(0.3, 3).Moved(far)).Amount, 1e-8);
        Near(2 * Math.PI, Measure.Length(Ring(1).ToNurbsCurve().Moved(far)), 1e-8);
        Near(Math.PI, Measure.Area(Ring(1).Moved(far)).Amount, 1e-8);
        var coarse = Kernel.Mesh(Block(0, 0, 0, 0.25, 0.125, 1), 0);
        coarse.Vertices.UseDoublePrecisionVertices = false;
        Near(far * new Point3d(0.125, 0.0625, 0.5), Measure.Volume(coarse.Moved(far)).Centroid);
    }

    [Fact]
    public void A_trimmed_sphere_has_the_area_that_a_Bessel_function_gives()
    {
        // The integral of cos(latitude) over a disc of radius a is 2 pi a J1(a).
        const double BesselAtHalf = 0.2422684576748739;
        Near(Math.PI * BesselAtHalf, Measure.Area(Patch(0.5)).Amount);
        Near(
            4 * Math.PI * BesselAtHalf,
            Measure.Area(Valid(BrepCopy.AsNurbs(Patch(0.5))).Moved(Transform.Scale(Point3d.Origin, 2))).Amount,
            1e-6);
    }

    [Fact]
    public void A_parabola_and_an_ellipse_have_their_known_measures()
    {
        var parabola = Curve.CreateControlPointCurve([new(0, 0, 0), new(0.5, 0, 0), new(1, 1, 0)], 2);
        Near((Math.Sqrt(5) / 2) + (Math.Asinh(2) / 4), Measure.Length(parabola), 1e-12);
        var ellipse = new Ellipse(Plane.WorldYZ, 2, 1).ToNurbsCurve();
        Near(9.688448220547675, Measure.Length(ellipse), 1e-12);
        Near(2 * Math.PI, Measure.Area(ellipse).Amount, 1e-12);
    }

    [Theory]
    [MemberData(nameof(Seeds), MemberType = typeof(Figures))]
    public void Division_gives_pieces_of_equal_length_and_points_on_the_curve_are_found_again(int seed)
    {
        var random = new Random(seed);
        var curve = seed % 3 == 0 ? Corners.Fillet([new(0, 0, 0), new(9, 0, 0), new(9, seed, 5)], 1, Tolerance)
            : Shapes.Interpolate(Enumerable.Range(0, 6).Select(_ => new Point3d(random.Vector(-9, 9))), seed % 2 == 0);
        var parameters = Measure.DivideByLength(curve, 2.5);
        Assert.Equal((int)(Measure.Length(curve) / 2.5) + 1, parameters.Length);
        foreach (var (from, to) in parameters.Zip(parameters.Skip(1)))
        {
            Near(2.5, Measure.Length(curve.Trim(from, to)), 1e-8);
            Near(to, Measure.ClosestParameter(curve, curve.PointAt(to)), 1e-7);
        }

        Near(curve.Domain.T1, Measure.DivideByCount(curve, 7)[7]);
    }

    [Fact]
    public void What_has_no_measure_is_refused()
    {
        Refused(Codes.InvalidInput, () => Measure.Volume(new Cylinder(new Circle(1), 2).ToBrep(true, false)));
        Refused(Codes.InvalidInput, () => Measure.Area(Path(0, 0, 1, 0, 1, 1)));
        Refused(Codes.InvalidInput, () => Measure.Area(Path(0, 0, 2, 2, 2, 0, 0, 3, 0, 0)));
        Refused(Codes.InvalidInput, () => Measure.DivideByLength(Ring(1), 1e-9));
        Refused(Codes.InvalidInput, () => Measure.ParameterAtLength(Ring(1), 7));
    }

    [Fact]
    public void A_mirrored_mesh_or_extrusion_faces_outward()
    {
        var mirror = Transform.Mirror(Point3d.Origin, new(1, 2, 0));
        Near(6, MeshVolume.Signed(Kernel.Mesh(Block(0, 0, 0, 1, 2, 3), 0).Moved(mirror)).Amount);
        Near(12, Kernel.Volume(Shapes.AsBrep(Shapes.Extrude(Square(0, 2), new(0, 0, 3), true, Tolerance).Moved(mirror))!).Amount);
    }

    [Fact]
    public void A_stretched_hatch_has_the_area_of_an_ellipse() =>
        Near(3 * Math.PI, Measure.Area(Hatch.Create(Plane.WorldXY, Ring(1), [], 0, 0, 1).Moved(Transform.Diagonal(3, 1, 1))).Amount);

    [Theory]
    [InlineData("v2_MatchSrf.3dm")]
    [InlineData("v4_example_file.3dm")]
    [InlineData("v5_extrusions.3dm")]
    public void Areas_of_real_trimmed_Breps_agree_with_their_tessellations(string sample)
    {
        using var bench = Workbench.OnSample(sample);
        foreach (var brep in bench.Model.Objects.Select(item => Shapes.AsBrep(item.StoredGeometry)).OfType<Brep>())
        {
            var pixel = brep.GetBoundingBox(false).Diagonal.Length / 5000;
            var skin = Skin.Of(brep, new(pixel, IsChecked: false))!;
            var drawn = Enumerable.Range(0, skin.TriangleCount).Sum(triangle => skin[triangle].Normal.Length / 2);
            Near(1, Measure.Area(brep).Amount / drawn, 0.005);
        }
    }
}
