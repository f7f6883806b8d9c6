using NetTopologySuite.Algorithm.Locate;
using NetTopologySuite.Geometries;

namespace CadBridge.SitePictures;

/// <summary>Draws everything on a map but its surfaces and points.</summary>
internal sealed class ItemDrawing(Map map)
{
    private const string Pipes = "Pipes, arrows downhill";

    private readonly Sheet sheet = map.Sheet;
    private readonly View view = map.View;

    public void DrawLines()
    {
        Trace<SampleLineItem>("Sample lines", Palette.Faint, 0.8f);
        Trace<CurveItem>("Lines", Palette.Text, 1);
        Trace<CircleItem>("Lines", Palette.Text, 1);
        Trace<FeatureLineItem>("Feature lines", Palette.FeatureLine, 1.2f);
        foreach (var text in map.Site.Shown<TextItem>().Where(text => view.Window.Contains(text.Position.Plan)))
        {
            // A single line stands on its position, and a paragraph hangs from it.
            var pose = new Pose(view.At(text.Position.Plan), new(1, text.IsSingleLine ? -1 : 1), 0, (float)-text.Rotation);
            var scale = (float)Math.Clamp(text.Height / view.Pixel / map.Em, 0.8, 3);
            sheet.Labels.Add(new(LabelKind.Text, text.Contents, map.Site.ColourOf(text) ?? Palette.Text, [pose], scale));
        }
    }

    public void DrawParcels()
    {
        foreach (var (parcel, colour) in Trace<ParcelItem>("Parcels", Palette.Parcel, 1.2f))
        {
            var rings = Outlines.Of(parcel, map.Fineness).Select(ring => ring.ToList()).Where(ring => ring.Count > 2).Select(Ring).ToList();
            if (rings.Count > 0 && Middle(new(rings[0], [.. rings[1..]])) is var middle && view.Window.Contains(middle))
            {
                var (at, width) = (view.At(middle), (float)(rings[0].EnvelopeInternal.MaxExtent / view.Pixel));
                Pose[] poses = [new(at), new(at, new(0, -1)), new(at, new(0, 1))];
                sheet.Labels.Add(new(LabelKind.Parcel, parcel.Name, colour, poses, 0.8f) { MaxWidth = 1.5f * width });
            }
        }
    }

    public void DrawAlignments()
    {
        foreach (var (alignment, colour) in Trace<AlignmentItem>("Alignments", Palette.Alignment, 2).OrderByDescending(Length))
        {
            new StationDrawing(map, alignment, colour).Draw();
        }
    }

    public void DrawNetworks()
    {
        foreach (var (pipe, colour) in Trace<PipeItem>(Pipes, Palette.Pipe, 2.4f))
        {
            Describe(pipe, colour);
        }

        foreach (var structure in map.Site.Shown<StructureItem>().Where(structure => view.Window.Contains(structure.Centre)))
        {
            var (at, colour) = (view.At(structure.Centre), map.Colour(structure, Pipes, Palette.Pipe));
            var radius = (float)Math.Clamp((structure.Section.Width ?? 0) / 2 / view.Pixel, 0.3 * map.Em, 2 * map.Em);
            sheet.Ring(at, radius, colour);
            sheet.Labels.Reserve(new(at.X - radius, at.Y - radius, at.X + radius, at.Y + radius));
            sheet.Labels.Add(new(LabelKind.Structure, structure.Name, colour, Pose.Around(at, radius + 2.5f), 0.8f));
        }
    }

    private static double Length((AlignmentItem Alignment, SKColor) drawn) => drawn.Alignment.Route.Length;

    private static LinearRing Ring(List<PlanPoint> points) => new([.. points.Append(points[0]).Select(at => new Coordinate(at.X, at.Y))]);

    // The centroid of a bent parcel can lie in its neighbour.
    private static PlanPoint Middle(Polygon polygon)
    {
        var centroid = polygon.Centroid.Coordinate;
        var isInside = SimplePointInAreaLocator.IsContained(centroid, polygon);
        var middle = isInside ? centroid : polygon.InteriorPoint.Coordinate;
        return new(middle.X, middle.Y);
    }

    private void Describe(PipeItem pipe, SKColor colour)
    {
        var (upper, lower) = pipe.Start.Z < pipe.End.Z ? (pipe.End, pipe.Start) : (pipe.Start, pipe.End);
        var slope = (upper.Z - lower.Z) / upper.Plan.DistanceTo(lower.Plan);
        var (factor, unit) = map.Site.Units.IsMetric ? (1000, "mm") : (12, "in");
        var size = pipe.Section is { Shape: PartShape.Circular, Width: { } width } ? Invariant($"Ø{factor * width:0.#} {unit}") : "";
        var text = double.IsFinite(slope) ? Invariant($"{size} {100 * slope:0.00}%").Trim() : size;
        foreach (var (from, to) in view.Pieces([upper.Plan, lower.Plan]))
        {
            var length = SKPoint.Distance(from, to);
            sheet.Labels.ReserveLine([(from, to)]);
            Pose[] poses = [Pose.Along(from, to, -1, 0.45f * map.Em), Pose.Along(from, to, 1, 0.45f * map.Em)];
            sheet.Labels.Add(new(LabelKind.Pipe, text, colour, poses, 0.8f) { MaxWidth = length });
            if (slope > 0 && length > 2 * map.Em)
            {
                sheet.Arrowhead(from, Pose.Along(from, to).Anchor, 0.6f * map.Em, colour);
            }
        }
    }

    // Returns those that are in view.
    private List<(T Item, SKColor Colour)> Trace<T>(string kind, SKColor usual, float weight)
        where T : DrawnItem
    {
        List<(T, SKColor)> drawn = [];
        foreach (var item in map.Site.Shown<T>())
        {
            var lines = Outlines.Of(item, map.Fineness).ToList();
            var pieces = lines.SelectMany(view.Pieces).ToList();
            if (pieces.Count > 0 || lines.Any(line => line.Any(view.Window.Contains)))
            {
                var colour = map.Colour(item, kind, usual);
                sheet.Stroke(pieces, colour, weight);
                drawn.Add((item, colour));
            }
        }

        return drawn;
    }
}
