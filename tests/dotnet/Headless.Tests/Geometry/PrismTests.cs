using Rhino.Geometry;

namespace CadBridge.Headless.Tests;

public sealed class PrismTests
{
    [Theory]
    [InlineData(100)]
    [InlineData(5e6)]
    public void A_plate_with_holes_has_its_volume_in_any_plane_and_direction(double reach)
    {
        var random = new Random(17);
        Vector3d Any() => new(random.NextDouble() - 0.5, random.NextDouble() - 0.5, random.NextDouble() - 0.5);
        for (var round = 0; round < 24; round++)
        {
            var plane = new Plane(new Point3d(reach * Any()), round % 3 == 0 ? Vector3d.ZAxis : Any());
            Curve Path(int[] arcAt, params (double X, double Y)[] points)
            {
                var curve = Shapes.LinesAndArcs([.. points.Append(points[0]).Select(point => plane.PointAt(point.X, point.Y))], arcAt);
                return random.Next(2) == 0 || curve.Reverse() ? curve : throw new InvalidOperationException();
            }

            Curve[] holes =
            [
                new ArcCurve(new Circle(plane, plane.PointAt(4, 5), 2)),
                Path([2, 5], (10, 4), (14, 4), (15, 5), (14, 6), (10, 6), (9, 5)),
                Path([], (18, 3), (20, 3), (20, 7)),
            ];
            var outline = Path([2], (0, 0), (20, 0), (25, 5), (20, 10), (0, 10));
            var direction = (round % 2 == 0 ? 3 : -3) * (plane.Normal + (round % 4 == 3 ? plane.XAxis : Vector3d.Zero));
            var plate = Shapes.Extrude(outline, holes, direction, 0.001);
            Assert.True(plate.IsValid);
            Assert.True(plate is Extrusion || round % 4 == 3 || reach > 100);
            Assert.Equal(3 * (200 + (12.5 * Math.PI) - (4 * Math.PI) - (8 + Math.PI) - 4), Measure.Volume(plate).Amount, 1e-5);
        }
    }
}
