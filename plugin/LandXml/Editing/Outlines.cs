namespace CadBridge.LandXml;

/// <summary>Items as lines of vertices.</summary>
public static class Outlines
{
    private const double Slack = 1e-6;

    public static VertexLine Of(Item item) => item switch
    {
        CurveItem curve => curve.Line,
        FeatureLineItem feature => feature.Line,
        CircleItem circle => new([HalfCircle(circle.Centre, circle.Radius), HalfCircle(circle.Centre, -circle.Radius)], IsClosed: true),
        ParcelItem parcel => Ring(parcel.Outline),
        _ => throw new GeometryException($"\"{item.Name}\" is not a line, an arc, a polyline or a feature line."),
    };

    /// <summary>The line with its vertices on a surface, and if asked with a further one at each edge that it crosses.</summary>
    public static VertexLine Draped(VertexLine line, Tin surface, bool atEdges)
    {
        LineVertex OnSurface(LineVertex vertex) => vertex with
        {
            Point = vertex.Point with
            {
                Z = surface.ElevationAt(vertex.Point.Plan) ?? throw new GeometryException($"{vertex.Point.Plan} lies outside the surface."),
            },
        };

        var vertices = line.Vertices.SelectMany((vertex, side) =>
            atEdges && side < line.SideCount ? Divided(OnSurface(vertex), line.Side(side), surface) : [OnSurface(vertex)]);
        return line with { Vertices = [.. vertices] };
    }

    private static LineVertex HalfCircle(SpacePoint centre, double east) => new(centre with { X = centre.X + east }, Bulge: 1);

    private static IEnumerable<LineVertex> Divided(LineVertex first, Segment side, Tin surface)
    {
        var (vertex, reached) = (first, 0.0);
        LineVertex RunningTo(double distance) => vertex with { Bulge = Math.Tan((distance - reached) * side.StartCurvature / 4) };
        foreach (var crossing in surface.Sample(new Chain([side])))
        {
            if (crossing.Station > reached + Slack && crossing.Station < side.Length - Slack)
            {
                yield return RunningTo(crossing.Station);
                (vertex, reached) = (new(side.PointAt(crossing.Station).At(crossing.Elevation), IsLevelOnly: true), crossing.Station);
            }
        }

        yield return RunningTo(side.Length);
    }

    // An arc is halved where one bulge could not describe it.
    private static VertexLine Ring(ImmutableArray<Segment> outline)
    {
        GeometryException.Unless(outline.All(side => side.Kind != SegmentKind.Clothoid), $"A polyline cannot follow a spiral.");
        var sides = outline.SelectMany(side => Math.Abs(side.Sweep) > Math.PI
            ? [side.Between(0, side.Length / 2), side.Between(side.Length / 2, side.Length)]
            : new[] { side });
        return new([.. sides.Select(side => new LineVertex(side.Start.At(0), Math.Tan(side.Sweep / 4)))], IsClosed: true);
    }
}
