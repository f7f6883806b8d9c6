using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Reading;

internal static class FeatureLineReader
{
    public const string Feature = "FeatureLine";

    public static void Read(SiteReader site)
    {
        foreach (var element in site.Root.All("PlanFeatures", "PlanFeature"))
        {
            site.Try(element, () => FeatureLine(site, element));
        }
    }

    private static FeatureLineItem FeatureLine(SiteReader site, Element element)
    {
        var line = Line(new(site), element);
        var layer = element.Property(Feature, "layer") ?? "0";
        if (layer != "0")
        {
            site.Implied<LayerItem>(layer);
        }

        var siteHandle = element.Property(Feature, "site") is { } name ? site.Implied<SiteItem>(name) : 0;
        return new(line) { Name = element.Label(), Description = element.Description(), Layer = layer, Site = siteHandle };
    }

    private static VertexLine Line(GeometryReader geometry, Element element)
    {
        var sides = element.All("CoordGeom").SelectMany(geometry.Sides).ToList();
        if (sides.Count == 0)
        {
            throw new BadContentException(element, $"The feature has no lines or arcs.");
        }

        foreach (var (side, next) in sides.Zip(sides.Skip(1)))
        {
            if (side.Plan.End.DistanceTo(next.Plan.Start) is > 0 and var gap && gap > geometry.Rounding(side.Element))
            {
                throw new BadContentException(next.Element, $"The line is broken: a gap of {gap:0.###} comes before this side.");
            }
        }

        var vertices = sides.SelectMany(Vertices).ToImmutableList();
        var end = sides[^1].Plan.End.At(sides[^1].EndElevation);
        return end.Equals(vertices[0].Point) ? new(vertices, IsClosed: true) : new(vertices.Add(new(end)));
    }

    private static LineVertex[] Vertices(Side side)
    {
        var (plan, start) = (side.Plan, side.Plan.Start.At(side.StartElevation));
        if (plan.Kind == SegmentKind.Clothoid)
        {
            throw new BadContentException(side.Element, $"A spiral is read only in an alignment or a parcel.");
        }

        if (plan.Kind == SegmentKind.Line || plan.Start != plan.End)
        {
            return [new(start, Math.Tan(plan.Sweep / 4))];
        }

        // No bulge describes a whole circle.
        var opposite = plan.PointAt(plan.Length / 2).At((side.StartElevation + side.EndElevation) / 2);
        return [new(start, Math.Sign(plan.Sweep)), new(opposite, Math.Sign(plan.Sweep))];
    }
}
