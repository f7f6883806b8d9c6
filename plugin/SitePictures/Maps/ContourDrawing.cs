namespace CadBridge.SitePictures;

/// <summary>A surface as its rim and its contours, every fifth being heavier and labelled.</summary>
internal static class ContourDrawing
{
    private const int MinorsPerMajor = 5;
    private const int MinLevels = 5;
    private const int MaxLevels = 40;
    private const double MinPixelsApart = 9;
    private const double MinInterval = 0.01;

    public static void Draw(Map map, SurfaceItem surface, SKColor colour)
    {
        var tin = InView(surface.Tin, map.View.Window);
        if (tin.TriangleCount == 0)
        {
            return;
        }

        var (relief, slope) = (tin.Statistics.Max.Z - tin.Statistics.Min.Z, tin.Statistics.MeanSlope);
        var legible = Math.Clamp(slope * MinPixelsApart * map.View.Pixel, relief / MaxLevels, relief / MinLevels);
        var interval = map.Sheet.Options.ContourInterval ?? Steps.AtLeast(Math.Max(MinInterval, legible));
        var contours = tin.Contours(interval, map.Sheet.Options.Cancellation);
        bool IsMajor(Contour contour) => Math.Round(contour.Elevation / interval) % MinorsPerMajor == 0;
        var hasMajors = contours.Any(IsMajor);
        foreach (var contour in contours)
        {
            var pieces = map.View.Pieces(contour.IsClosed ? contour.Points.Add(contour.Points[0]) : contour.Points).ToList();
            map.Sheet.Stroke(pieces, IsMajor(contour) ? colour : colour.Tint(0.5), IsMajor(contour) ? 1.3f : 0.8f);
            if (IsMajor(contour) || !hasMajors)
            {
                AddLabels(map, pieces, Invariant($"{contour.Elevation:0.###}"), colour);
            }
        }

        foreach (var rim in Outlines.Of(surface, map.Fineness))
        {
            map.Trace(rim, colour, 1, isDashed: true);
        }

        var levels = relief > 0 ? Invariant($"every {interval:0.####}") : Invariant($"level at {tin.Statistics.Min.Z:0.###}");
        map.Sheet.AddKey($"{Core.Names.Shorten(surface.Name, 30)}, {levels} {map.Site.Unit}", colour);
    }

    private static Tin InView(Tin tin, PlanWindow window)
    {
        var seen = Enumerable.Range(0, tin.TriangleCount).Where(triangle => window.Meets(tin[triangle])).ToList();
        return seen.Count == tin.TriangleCount
            ? tin
            : new(tin.Points, [.. seen.SelectMany(triangle => tin.Corners.Slice(3 * triangle, 3))]);
    }

    // One label for each stretch of the line, at the straight place nearest to the stretch's middle that has room.
    private static void AddLabels(Map map, List<(SKPoint From, SKPoint To)> pieces, string text, SKColor colour)
    {
        const int StepsPerStretch = 36, StepsPerLabel = 3;
        var beads = Beads(pieces, map.Em).ToList();
        foreach (var stretch in beads.Zip(beads.Skip(StepsPerLabel)).Chunk(StepsPerStretch))
        {
            List<Pose> poses =
            [
                .. Enumerable.Range(0, stretch.Length)
                    .OrderBy(index => Math.Abs(index - (stretch.Length / 2)))
                    .Select(index => stretch[index])
                    .Where(chord => SKPoint.Distance(chord.First, chord.Second) / (StepsPerLabel * map.Em) is > 0.9f and < 1.01f)
                    .Select(chord => Pose.Along(chord.First, chord.Second)),
            ];
            if (poses.Count > 0 && (stretch.Length > StepsPerStretch / 2 || beads.Count < StepsPerStretch))
            {
                map.Sheet.Labels.Add(new(LabelKind.Contour, text, colour, poses, 0.8f));
            }
        }
    }

    private static IEnumerable<SKPoint> Beads(List<(SKPoint From, SKPoint To)> pieces, float spacing)
    {
        var next = 0f;
        foreach (var (from, to) in pieces)
        {
            var length = SKPoint.Distance(from, to);
            for (; next < length; next += spacing)
            {
                yield return new(float.Lerp(from.X, to.X, next / length), float.Lerp(from.Y, to.Y, next / length));
            }

            next -= length;
        }
    }
}
