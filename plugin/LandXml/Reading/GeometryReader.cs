using CadBridge.Core;
using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Reading;

/// <summary>A segment with the elevations of its ends, which are NaN where the file has none.</summary>
internal sealed record Side(Segment Plan, double StartElevation, double EndElevation, Element Element);

/// <summary>Reads the lines, arcs and spirals of a CoordGeom from their points.</summary>
internal sealed class GeometryReader(SiteReader site)
{
    // A cadastral plan states ground distances beside grid coordinates, and the two differ by up to this share.
    private const double GridScaleSlack = 1e-3;

    /// <summary>How far apart two points may be that the file means to be one.</summary>
    public double Rounding(Element segment)
    {
        var words = segment.Children.SelectMany(point => Numbers.Words((site.Points.Named(point["pntRef"]) ?? point).Text).Take(2));
        var decimals = words.Select(word => word.Contains('.') ? word.Length - word.IndexOf('.') - 1 : 0).DefaultIfEmpty().Max();
        return decimals is 1 or 2 ? 0.03 : 0.005 / site.Units.Site.Metres;
    }

    /// <summary>The sides in order, without those that have no length in plan and no rise.</summary>
    public List<Side> Sides(Element geometry) => [.. geometry.Children.SelectMany(SidesOf).Where(side =>
        side.Plan.Length > 0 || Math.Abs(side.EndElevation - side.StartElevation) > 0)];

    public static void RequireClothoid(Element spiral)
    {
        if (spiral["spiType"] is { } type && !spiral.Says("spiType", "clothoid"))
        {
            throw new BadContentException(spiral, $"The spiral type \"{Names.Shorten(type)}\" is not read. Only clothoids are.");
        }
    }

    /// <summary>At one end of a spiral, without a sign.</summary>
    public static double Curvature(Element spiral, string attribute) => spiral.Number(attribute) switch
    {
        null => throw new BadContentException(spiral, $"The spiral has no {attribute}."),
        0 or double.PositiveInfinity or double.NegativeInfinity => 0,
        { } radius => 1 / Math.Abs(radius),
    };

    private static bool? IsClockwise(Element curve) => curve.Says("rot", "cw") ? true
        : curve.Says("rot", "ccw") ? false
        : string.IsNullOrWhiteSpace(curve["rot"]) ? null
        : throw new BadContentException(curve, $"rot=\"{Names.Shorten(curve["rot"]!)}\" is neither cw nor ccw.");

    private static Side Straight(SpacePoint start, SpacePoint end, Element element) =>
        new(Segments.Line(start.Plan, end.Plan), start.Z, end.Z, element);

    private IEnumerable<Side> SidesOf(Element element)
    {
        if (element.Name is not ("Line" or "Curve" or "Spiral" or "IrregularLine"))
        {
            return element.Name == "Chain" || element.First("Start") is not null
                ? throw new BadContentException(element, $"{element.Name} geometry is not read. Export it as lines and curves.")
                : [];
        }

        var (start, end) = (Point(element, "Start"), Point(element, "End"));
        try
        {
            return element.Name switch
            {
                "Line" => [Straight(start, end, element)],
                "Curve" => [new(Arc(element, start.Plan, end.Plan), start.Z, end.Z, element)],
                "Spiral" => [new(Spiral(element, start.Plan, end.Plan), start.Z, end.Z, element)],
                _ => Irregular(element, start, end),
            };
        }
        catch (GeometryException error)
        {
            throw new BadContentException(element, $"{error.Message}");
        }
    }

    private SpacePoint Point(Element segment, string name) => site.Points.Locate(segment.RequiredChild(name));

    private static IEnumerable<Side> Irregular(Element line, SpacePoint start, SpacePoint end)
    {
        var between = line.First("PntList3D")?.Tuples(3).Select(point => new SpacePoint(point[1], point[0], point[2]))
            ?? line.RequiredChild("PntList2D").Tuples(2).Select(point => new SpacePoint(point[1], point[0], double.NaN));
        List<SpacePoint> points = [start, .. between, end];
        return points.Zip(points.Skip(1), (from, to) => Straight(from, to, line));
    }

    private Segment Arc(Element curve, PlanPoint start, PlanPoint end)
    {
        var (rounding, length, clockwise) = (Rounding(curve), Math.Abs(curve.Finite("length") ?? double.NaN), IsClockwise(curve));
        if (start.DistanceTo(end) <= rounding && length <= rounding)
        {
            return Segments.Line(start, end);
        }

        var (centre, radius) = (Point(curve, "Center").Plan, Math.Abs(curve.Finite("radius") ?? double.NaN));
        var (toStart, toEnd) = (centre.DistanceTo(start), centre.DistanceTo(end));
        var radiusSlack = rounding + (GridScaleSlack * (radius > 0 ? radius : toStart));

        // In a Civil 3D feature line, a curve has no rot and its Center is a point on the arc.
        if (clockwise is null && radius > 0 && Segments.ArcThrough(start, centre, end) is var through
            && Math.Abs((1 / through.MaxCurvature) - radius) <= radiusSlack && !(Math.Abs(through.Length - length) > radiusSlack))
        {
            return through;
        }

        if (Math.Abs(toStart - toEnd) > rounding || (radius > 0 && Math.Abs(toStart - radius) > radiusSlack))
        {
            var stated = radius > 0 ? FormattableString.Invariant($", with a radius of {radius:0.####}") : "";
            throw new BadContentException(
                curve, $"The arc's centre is {toStart:0.####} from its start and {toEnd:0.####} from its end{stated}.");
        }

        var arc = Segments.ArcAbout(centre, start, end, clockwise ?? throw new BadContentException(curve, $"The arc has no rot."));
        var otherWay = (Math.Tau * toStart) - arc.Length;
        return Math.Abs(otherWay - length) <= radiusSlack && Math.Abs(arc.Length - length) > 4 * radiusSlack
            ? throw new BadContentException(curve, $"The arc is {arc.Length:0.###} long in the sense of its rot, but says {length:0.###}.")
            : arc;
    }

    private Segment Spiral(Element spiral, PlanPoint start, PlanPoint end)
    {
        RequireClothoid(spiral);
        var (length, rounding) = (spiral.Required("length"), Rounding(spiral));
        if (length == 0 && start.DistanceTo(end) <= rounding)
        {
            return Segments.Line(start, end);
        }

        var sense = (IsClockwise(spiral) ?? throw new BadContentException(spiral, $"The spiral has no rot.")) ? -1 : 1;
        var heading = (Point(spiral, "PI").Plan - start).Heading;
        var (from, to) = (Curvature(spiral, "radiusStart"), Curvature(spiral, "radiusEnd"));
        var segment = Segments.From(start, heading, length, sense * from, sense * to);
        var miss = segment.End.DistanceTo(end);
        return miss <= rounding
            ? segment
            : throw new BadContentException(spiral, $"A clothoid of this length and these radii ends {miss:0.####} from the spiral's End.");
    }
}
