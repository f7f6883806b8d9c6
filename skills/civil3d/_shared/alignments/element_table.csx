// include: alignment_elements
// include: bearings
// include: paging
// include: stations
object ElementTable(Alignment alignment, int skip, int limit) =>
    Page(ElementsOf(alignment), skip, limit, element => element.StartStation, element => new
    {
        type = element.SubEntityType.ToString(),
        element.StartStation,
        startLabel = StationLabel(alignment, element.StartStation),
        element.Length,
        bearing = BearingText(DirectionsOf(element).start),
        element.StartPoint,
        element.EndPoint,
        curve = element switch
        {
            AlignmentSubEntityArc arc => new { arc.Radius, arc.Clockwise, delta = AngleText(arc.Length / arc.Radius) },
            AlignmentSubEntitySpiral spiral => new { spiral.A, radiusIn = Finite(spiral.RadiusIn), radiusOut = Finite(spiral.RadiusOut) },
            _ => (object)null,
        },
    });

(double start, double end) DirectionsOf(AlignmentSubEntity element) => element switch
{
    AlignmentSubEntityArc arc => (arc.StartDirection, arc.EndDirection),
    AlignmentSubEntitySpiral spiral => (spiral.StartDirection, spiral.EndDirection),
    _ => (((AlignmentSubEntityLine)element).Direction, ((AlignmentSubEntityLine)element).Direction),
};
