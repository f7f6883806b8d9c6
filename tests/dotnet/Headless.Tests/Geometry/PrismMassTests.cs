using Rhino.Geometry;

namespace CadBridge.Headless.Tests;

public sealed class PrismMassTests
{
    [Fact]
    public void A_prism_measures_as_its_Brep_does_in_any_plane()
    {
        var random = new Random(18);
        double Any(double size) => size * ((2 * random.NextDouble()) - 1);
        for (var round = 0; round < 30; round++)
        {
            var plane = new Plane(new Point3d(Any(1e6), Any(1e6), Any(100)), new Vector3d(Any(1), Any(1), Any(1)));
            var turn = round % 2 == 0 ? Math.Tau / 7 : -Math.Tau / 7;
            List<Point3d> corners = [.. Enumerable.Range(0, 7).Select(step => (Angle: step * turn, Radius: 10 + Any(6)))
                .Select(polar => plane.PointAt(polar.Radius * Math.Cos(polar.Angle), polar.Radius * Math.Sin(polar.Angle)))];
            var prism = Extrusion.Create(new PolylineCurve([.. corners, corners[0]]), Math.CopySign(5 + Any(4), Any(1)), cap: true);
            var brep = prism.ToBrep(splitKinkyFaces: true);
            AssertAlike(Measure.Area(brep), Measure.Area(prism));
            AssertAlike(Measure.Volume(brep), Measure.Volume(prism));
        }
    }

    private static void AssertAlike(Mass expected, Mass actual)
    {
        Assert.Equal(1, actual.Amount / expected.Amount, 1e-7);
        Assert.InRange(actual.Centroid.DistanceTo(expected.Centroid), 0, 1e-6);
    }
}
