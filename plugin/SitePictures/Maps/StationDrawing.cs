namespace CadBridge.SitePictures;

/// <summary>Names an alignment on a map, and marks its displayed stations and its equations.</summary>
internal sealed class StationDrawing(Map map, AlignmentItem alignment, SKColor colour)
{
    private const int NamePlaces = 12;

    private readonly Chain route = alignment.Route;

    public void Draw()
    {
        var stretches = StretchesInView();
        if (stretches.Count == 0)
        {
            return;
        }

        // A name much longer than its line, such as a kerb return's, would hide the roads about it.
        var longest = stretches.MaxBy(seen => seen.To - seen.From);
        var room = 1.3f * (float)((longest.To - longest.From) / map.View.Pixel);
        map.Sheet.Labels.Add(new(LabelKind.Name, alignment.Name, colour, NamePoses(longest), 1) { MaxWidth = room });
        var interval = Steps.AtLeast(6 * map.Em * map.View.Pixel);
        if (route.Length > interval)
        {
            stretches.ForEach(seen => MarkStations(alignment.StartStation + seen.From, alignment.StartStation + seen.To, interval));
        }
    }

    private void MarkStations(double from, double to, double interval)
    {
        double[] ends = [alignment.StartStation, alignment.StartStation + route.Length];
        var oddEnds = ends.Where(end => end >= from && end <= to)
            .Select(end => (Raw: end, Displayed: Stationing.Displayed(end, alignment.Equations)))
            .Where(end => end.Displayed % interval != 0);
        foreach (var (raw, displayed) in StationMarks.Between(alignment, from, to, interval).Concat(oddEnds))
        {
            Mark(LabelKind.Station, raw - alignment.StartStation, map.Site.Station(displayed));
        }

        foreach (var equation in alignment.Equations.Where(equation => equation.RawStation >= from && equation.RawStation <= to))
        {
            Mark(LabelKind.Equation, equation.RawStation - alignment.StartStation, StationMarks.Text(map.Site, alignment, equation));
        }
    }

    private List<(double From, double To)> StretchesInView()
    {
        List<(double From, double To)> stretches = [];
        var points = route.Flatten(map.Fineness).ToList();
        foreach (var (first, second) in points.Zip(points.Skip(1)))
        {
            if (map.View.Window.Clip(first.Point, second.Point) is var (entry, exit))
            {
                var (from, to) = (double.Lerp(first.Distance, second.Distance, entry), double.Lerp(first.Distance, second.Distance, exit));
                if (stretches.Count > 0 && stretches[^1].To == from)
                {
                    stretches[^1] = (stretches[^1].From, to);
                }
                else
                {
                    stretches.Add((from, to));
                }
            }
        }

        return stretches;
    }

    // Stations stand square to the line, as on a plan sheet, which leaves its sides free for the name.
    private void Mark(LabelKind kind, double distance, string text)
    {
        var reach = 0.35f * map.Em;
        var left = map.View.At(route.PointAt(distance, -reach * map.View.Pixel));
        var right = map.View.At(route.PointAt(distance, reach * map.View.Pixel));
        map.Sheet.Line(left, right, colour, kind == LabelKind.Equation ? 3 : 1.2f);
        var (across, side) = (Pose.Along(left, right, 0, reach), left.X < right.X ? 1 : -1);
        Pose[] poses = [across with { Direction = new(side, 0) }, across with { Direction = new(-side, 0) }];
        map.Sheet.Labels.Add(new(kind, text, colour, poses, 0.8f));
    }

    private IEnumerable<Pose> NamePoses((double From, double To) seen)
    {
        var reach = Math.Min(2 * map.Em * map.View.Pixel, (seen.To - seen.From) / 2);
        foreach (var place in Enumerable.Range(0, NamePlaces + 1).OrderBy(place => Math.Abs(place - (NamePlaces / 2))))
        {
            var distance = double.Lerp(seen.From + reach, seen.To - reach, (double)place / NamePlaces);
            var (behind, ahead) = (map.View.At(route.PointAt(distance - reach)), map.View.At(route.PointAt(distance + reach)));

            // The left first, since stations go on the right.
            var left = behind.X < ahead.X ? -1 : 1;
            yield return Pose.Along(behind, ahead, left, map.Em / 2);
            yield return Pose.Along(behind, ahead, -left, map.Em / 2);
        }
    }
}
