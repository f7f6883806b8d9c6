using Rhino.Geometry;

namespace CadBridge.Headless.Tests;

public sealed class PointGridTests
{
    [Fact]
    public void A_surface_of_any_degree_open_or_closed_passes_through_its_points()
    {
        var random = new Random(7);
        for (var round = 0; round < 60; round++)
        {
            var (rows, columns, closed) = (random.Next(4, 9), random.Next(2, 8), round % 2 == 0);
            int[] degrees = [random.Next(1, Math.Min(rows, 6)), random.Next(1, Math.Min(columns, 6))];
            Point3d OnTube(int row, int column)
            {
                var (angle, radius) = ((row + (random.NextDouble() / 4)) * Math.Tau / rows, 10 + random.NextDouble());
                return new(radius * Math.Cos(angle), radius * Math.Sin(angle), (column * 3) + random.NextDouble());
            }

            Point3d[] points = [.. Enumerable.Range(0, rows * columns).Select(index => OnTube(index / columns, index % columns))];
            var surface = new PointGrid(points, [rows, columns], degrees, [closed, false]).Interpolate();

            Assert.Equal(
                (true, closed, degrees[0], degrees[1]), (surface.IsValid, surface.IsClosed(0), surface.Degree(0), surface.Degree(1)));

            // The parameters of a point are its mean distances along the rows and along the columns.
            double Along(int steps, int stride, int lines, int lineStride) =>
                Enumerable.Range(0, steps).Sum(step => Enumerable.Range(0, lines)
                    .Average(line =>
                        points[(step * stride) + (line * lineStride)].DistanceTo(points[((step + 1) * stride) + (line * lineStride)])));
            Assert.All(points, (point, index) =>
                Assert.Equal(
                    0,
                    point.DistanceTo(
                        surface.PointAt(Along(index / columns, columns, columns, 1), Along(index % columns, 1, rows, columns))),
                    1e-9));
        }
    }
}
