namespace CadBridge.CivilGeometry;

/// <summary>
/// All 0 for an empty surface. Slopes are ratios, and means are weighted by area in plan. Triangle areas and edge lengths are in plan.
/// </summary>
public sealed record TinStatistics
{
    /// <summary>Of the points that triangles use.</summary>
    public int PointCount { get; private init; }

    /// <summary>The least easting, northing and elevation, each by itself.</summary>
    public SpacePoint Min { get; private init; }

    public SpacePoint Max { get; private init; }

    public double MeanElevation { get; private init; }

    public double Area2D { get; private init; }

    public double Area3D { get; private init; }

    public double MinSlope { get; private init; }

    public double MaxSlope { get; private init; }

    public double MeanSlope { get; private init; }

    public double MinTriangleArea { get; private init; }

    public double MaxTriangleArea { get; private init; }

    public double MinEdgeLength { get; private init; }

    public double MaxEdgeLength { get; private init; }

    internal static TinStatistics Of(Tin tin)
    {
        Tally x = default, y = default, z = default, areas = default, edges = default, slopes = default, elevations = default;
        var isUsed = new bool[tin.Points.Length];
        foreach (var corner in tin.Corners)
        {
            if (!isUsed[corner])
            {
                isUsed[corner] = true;
                x.Add(tin.Points[corner].X);
                y.Add(tin.Points[corner].Y);
                z.Add(tin.Points[corner].Z);
            }
        }

        var area3D = 0.0;
        for (var index = 0; index < tin.TriangleCount; index++)
        {
            var triangle = tin[index];
            var area = Math.Abs(triangle.Area2D);
            area3D += triangle.Area3D;
            areas.Add(area);
            slopes.Add(triangle.Gradient.Length, area);
            elevations.Add(triangle.Centroid.Z, area);
            for (var side = 0; side < 3; side++)
            {
                edges.Add(triangle[side].Plan.DistanceTo(triangle[side + 1].Plan));
            }
        }

        return new()
        {
            PointCount = (int)z.Weight,
            Min = new(x.Min, y.Min, z.Min),
            Max = new(x.Max, y.Max, z.Max),
            MeanElevation = elevations.Mean,
            Area2D = areas.Sum,
            Area3D = area3D,
            MinSlope = slopes.Min,
            MaxSlope = slopes.Max,
            MeanSlope = slopes.Mean,
            MinTriangleArea = areas.Min,
            MaxTriangleArea = areas.Max,
            MinEdgeLength = edges.Min,
            MaxEdgeLength = edges.Max,
        };
    }

    private record struct Tally(double Min, double Max, double Sum, double Weight)
    {
        public readonly double Mean => Weight > 0 ? Sum / Weight : 0;

        public void Add(double value, double weight = 1)
        {
            if (weight > 0)
            {
                (Min, Max) = Weight > 0 ? (Math.Min(Min, value), Math.Max(Max, value)) : (value, value);
                (Sum, Weight) = (Sum + (value * weight), Weight + weight);
            }
        }
    }
}
