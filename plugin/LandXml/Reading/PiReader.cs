using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Reading;

/// <summary>Lays an alignment out from its AlignPIs: tangents from PI to PI, and at each the curve that the file describes.</summary>
internal sealed class PiReader(SiteReader site)
{
    // Radii and lengths are often written with two decimals, whatever the coordinates have.
    private const double Rounding = 0.03;

    public static readonly string[] CurveParts = ["InSpiral", "Curve1", "ConnSpiral", "Curve2", "OutSpiral"];

    private readonly GeometryReader geometry = new(site);

    /// <summary>Beside a CoordGeom, PIs are only a summary of it, and often leave out the curves.</summary>
    public static bool Defines(Element alignment) =>
        alignment.First("AlignPIs") is not null
        && !alignment.All("CoordGeom").Any(list => list.Children.Any(part => part.Name != "Feature"));

    public static double? StartStation(Element alignment) =>
        alignment.All("AlignPIs", "AlignPI").FirstOrDefault()?.First("Station")?.Tuples(1).FirstOrDefault()?[0];

    public List<Segment> Layout(Element alignment)
    {
        var pis = alignment.All("AlignPIs", "AlignPI").ToList();
        if (pis.Count < 2)
        {
            throw new BadContentException(alignment, $"The alignment needs at least two PIs.");
        }

        if (PartsOf(pis[0]).Concat(PartsOf(pis[^1])).FirstOrDefault() is { } stray)
        {
            throw new BadContentException(stray, $"The first and last PI cannot have a curve.");
        }

        List<Segment> laid = [Tangent(pis[0], pis[1])];
        for (var index = 1; index < pis.Count - 1; index++)
        {
            var (before, curve, after) = CornerAt(pis[index], laid[^1], Tangent(pis[index], pis[index + 1]));
            laid[^1] = before;
            laid.AddRange([.. curve, after]);
        }

        // The stated length is the one sign of a curve that the PIs leave out.
        var length = laid.Sum(segment => segment.Length);
        return alignment.Finite("length") is > 0 and var stated && Math.Abs(stated - length) > Rounding * pis.Count
            ? throw new BadContentException(
                alignment, $"Its PIs give a length of {length:0.###}, but it says {stated:0.###}. Export it with its lines and curves.")
            : laid.FindAll(segment => segment.Length > 1e-6);
    }

    private static List<Element> PartsOf(Element pi) =>
        [.. from name in CurveParts from part in pi.All(name, "Spiral").Concat(pi.All(name, "Curve")) select part];

    private static bool IsPlaced(Element part) => part.First("Start") is { } start && (start.HasText || start["pntRef"] is not null);

    // What one part leaves unsaid, a radius or the length of an arc, follows from the others.
    private static List<CornerPiece> PiecesOf(List<Element> parts)
    {
        List<CornerPiece> pieces = [];
        foreach (var (part, index) in parts.Select((part, index) => (part, index)))
        {
            if (part.Name == "Spiral")
            {
                GeometryReader.RequireClothoid(part);
                var (from, to) = (GeometryReader.Curvature(part, "radiusStart"), GeometryReader.Curvature(part, "radiusEnd"));
                pieces.Add(new(part.Required("length"), from, to));
                continue;
            }

            var curvature = part.Finite("radius") is { } radius ? 1 / Math.Abs(radius)
                : index > 0 && parts[index - 1].Name == "Spiral" ? pieces[^1].EndCurvature
                : throw new BadContentException(part, $"The curve has neither a radius nor coordinates.");
            pieces.Add(double.IsFinite(curvature) && curvature > 0
                ? new(part.Finite("length"), curvature, curvature)
                : throw new BadContentException(part, $"The curve needs a radius above 0."));
        }

        return pieces;
    }

    private static Corner Fitted(Element pi, List<Element> parts, Segment before, Segment after)
    {
        var pieces = PiecesOf(parts);
        if (pieces.Count(piece => piece.Length is null) > 1)
        {
            throw new BadContentException(pi, $"Of the two curves at this PI, one must give its length.");
        }

        // One arc is fitted to the turn. Spirals that meet have one of no length between them.
        var unsized = pieces.FindIndex(piece => piece.Length is null);
        var free = unsized >= 0 ? unsized : parts.FindLastIndex(part => part.Name == "Curve");
        if (free < 0)
        {
            var sharpest = pieces.Max(piece => Math.Max(piece.StartCurvature, piece.EndCurvature));
            free = pieces[0].EndCurvature == sharpest ? 1 : 0;
            GeometryException.Unless(sharpest > 0, $"The spirals have no radius.");
            pieces.Insert(free, new(0, sharpest, sharpest));
        }

        var stated = pieces.Sum(piece => piece.Length ?? double.NaN);
        pieces[free] = pieces[free] with { Length = null };
        var corner = Corner.Fit(before, after, pieces, Rounding);
        var length = corner.Curve.Sum(segment => segment.Length);
        return Math.Abs(length - stated) > Rounding
            ? throw new BadContentException(pi, $"The curve must be {length:0.###} long to fit its tangents, but says {stated:0.###}.")
            : corner;
    }

    private static Corner Placed(Element pi, List<Segment> curve, Segment before, Segment after)
    {
        var (start, end) = (Along(before, curve[0].Start), Along(after, curve[^1].End));
        return new(before.Between(0, start), [.. curve], after.Between(end, after.Length));

        double Along(Segment tangent, PlanPoint point)
        {
            var distance = Math.Clamp((point - tangent.Start).Dot(PlanPoint.Towards(tangent.Heading)), 0, tangent.Length);
            return tangent.PointAt(distance).DistanceTo(point) is var miss && miss <= Rounding
                ? distance
                : throw new BadContentException(pi, $"The curve at this PI ends {miss:0.###} from its tangent.");
        }
    }

    private Segment Tangent(Element from, Element to) =>
        Segments.Line(Locate(from), Locate(to)) is { Length: > 0 } line
            ? line
            : throw new BadContentException(to, $"This PI lies on the one before it.");

    private PlanPoint Locate(Element pi) => site.Points.Locate(pi.RequiredChild("PI")).Plan;

    private Corner CornerAt(Element pi, Segment before, Segment after)
    {
        var parts = PartsOf(pi);
        if (parts.Count == 0)
        {
            return new(before, [], after);
        }

        if (parts.TrueForAll(IsPlaced) && parts.SelectMany(part => geometry.Sides(part.Parent!)).ToList() is [_, ..] sides)
        {
            return Placed(pi, sides.ConvertAll(side => side.Plan), before, after);
        }

        var wrongWay = Angles.Turn(before.Heading, after.Heading) > 0 ? "cw" : "ccw";
        if (parts.Find(part => part.Says("rot", wrongWay)) is { } contrary)
        {
            throw new BadContentException(contrary, $"rot=\"{wrongWay}\", but the tangents at its PI turn the other way.");
        }

        try
        {
            return Fitted(pi, parts, before, after);
        }
        catch (GeometryException error)
        {
            throw new BadContentException(pi, $"{error.Message}");
        }
    }
}
