namespace CadBridge.SitePictures;

/// <summary>The lines that items make in plan. A point is a line of one point.</summary>
internal static class Outlines
{
    public static IEnumerable<IEnumerable<PlanPoint>> Of(DrawnItem item, double fineness) => item switch
    {
        AlignmentItem alignment => alignment.Parts.Select(part => Flatten(part.Segments, fineness)),
        ParcelItem parcel => parcel.Holes.Prepend(parcel.Outline).Select(ring => Flatten(ring, fineness)),
        FeatureLineItem feature => [feature.Line.Flatten(fineness).Select(point => point.Plan)],
        CurveItem curve => [curve.Line.Flatten(fineness).Select(point => point.Plan)],
        CircleItem { Radius: > 0 } circle => [Flatten([Circle(circle)], fineness)],
        SampleLineItem sample => [sample.Points],
        PipeItem pipe => [[pipe.Start.Plan, pipe.End.Plan]],
        StructureItem structure => [[structure.Centre]],
        PointItem point => [[point.Location.Plan]],
        MarkItem mark => [[mark.Position.Plan]],
        TextItem text => [[text.Position.Plan]],
        SurfaceItem surface => surface.Tin.Borders().Select(ring => ring.Add(ring[0]).Select(point => point.Plan)),
        _ => [],
    };

    private static IEnumerable<PlanPoint> Flatten(IEnumerable<Segment> segments, double fineness) =>
        new Chain(segments).Flatten(fineness).Select(place => place.Point);

    private static Segment Circle(CircleItem circle) =>
        Segments.From(
            circle.Centre.Plan + new PlanPoint(0, -circle.Radius), 0, Math.Tau * circle.Radius, 1 / circle.Radius, 1 / circle.Radius);
}
