namespace CadBridge.LandXml;

/// <summary>Lines across an alignment, and the sections that they cut.</summary>
public static class SampleLines
{
    /// <summary>A line through the given points, which must cross the alignment.</summary>
    public static SampleLineItem Across(AlignmentItem alignment, ImmutableArray<PlanPoint> points)
    {
        var crossings = points.Zip(points.Skip(1)).SelectMany(leg => Crossings.Of(alignment.Route, leg.First, leg.Second)).ToList();
        GeometryException.Unless(crossings.Count > 0, $"The sample line does not cross \"{alignment.Name}\".");

        // On a hairpin a line can cross twice. The crossing nearest its middle is the one that was meant.
        var middle = 0.5 * (points[0] + points[^1]);
        var distance = crossings.MinBy(crossing => alignment.Route.PointAt(crossing).DistanceTo(middle));
        var runsRight = (points[^1] - points[0]).Dot(PlanPoint.Towards(alignment.Route.HeadingAt(distance)).Right) > 0;
        return new(alignment.StartStation + distance, runsRight ? points : [.. points.Reverse()]);
    }

    /// <summary>The line as a chain from left to right, and how far along it the alignment lies.</summary>
    public static (Chain Chain, double Centre) Layout(ItemStore store, SampleLineItem line)
    {
        GeometryException.Unless(
            line.Points.Length > 1, $"The file gives no width for the sample line \"{line.Name}\", or has it skewed or off its alignment.");
        var alignment = store.Get<AlignmentItem>(store.Get<Item>(line.Owner).Owner);
        var chain = new Chain(line.Points.Zip(line.Points.Skip(1), Segments.Line));
        var centre = alignment.Route.PointAt(line.Station - alignment.StartStation);

        // A file's line can lie wholly to one side, so that the alignment is beyond its end.
        return (chain, chain.Locate(centre)?.Distance ?? (centre - line.Points[0]).Dot(PlanPoint.Towards(chain.HeadingAt(0))));
    }

    public static void AddSection(SiteDrawing drawing, SampleLineItem line, SampledSurface source)
    {
        var surface = drawing.Settled<SurfaceItem>(source.Surface);
        var section = new SectionItem([], surface.Handle) { Owner = line.Handle, Name = surface.Name, Style = source.Style };
        drawing.Add(Sampled(drawing.Store, section));
    }

    /// <summary>Gives every line of a group a section through a surface, or with no source takes those sections away.</summary>
    public static void SetSource(SiteDrawing drawing, long group, long surface, SampledSurface? source)
    {
        foreach (var line in drawing.Store.Referring<SampleLineItem>(group))
        {
            var old = drawing.Store.Referring<SectionItem>(line.Handle).FindAll(section => section.Surface == surface);
            old.ForEach(section => drawing.Erase(section.Handle));
            if (source is not null)
            {
                AddSection(drawing, line, source);
            }
        }
    }

    internal static bool IsDynamic(ItemStore store, SectionItem section) =>
        store.Get<SampleGroupItem>(store.Get<Item>(section.Owner).Owner).Sources
            .Any(source => source.Surface == section.Surface && source.IsDynamic);

    internal static SectionItem Sampled(ItemStore store, SectionItem section)
    {
        var line = store.Get<SampleLineItem>(section.Owner);
        if (line.Points.IsEmpty)
        {
            return section;
        }

        var (chain, centre) = Layout(store, line);
        return section with { Points = Followers.Shifted(store.Get<SurfaceItem>(section.Surface).Tin.Sample(chain), -centre) };
    }

    /// <summary>A line keeps its station and its shape when the alignment moves.</summary>
    internal static SampleLineItem Moved(SampleLineItem line, AlignmentItem before, AlignmentItem after)
    {
        var distance = line.Station - after.StartStation;
        GeometryException.Unless(
            distance > -1e-6 && distance < after.Route.Length + 1e-6,
            $"The sample line \"{line.Name}\" at station {line.Station} would lie off \"{after.Name}\". Erase it first.");
        var (oldCentre, oldAhead) = FrameAt(before, line.Station);
        var (centre, ahead) = FrameAt(after, line.Station);
        var fromCentre = line.Points.Select(point => point - oldCentre);
        return line with
        {
            Points = [.. fromCentre.Select(arm => centre + (arm.Dot(oldAhead) * ahead) + (arm.Dot(oldAhead.Right) * ahead.Right))],
        };
    }

    private static (PlanPoint Centre, PlanPoint Ahead) FrameAt(AlignmentItem alignment, double station)
    {
        var distance = station - alignment.StartStation;
        return (alignment.Route.PointAt(distance), PlanPoint.Towards(alignment.Route.HeadingAt(distance)));
    }
}
