// include: require
// A part of a cross section over which the design's height above the ground changes evenly.
record Strip(double From, double To, double Start, double End)
{
    public double Fill => Above(Start, End);
    public double Cut => Above(-Start, -End);

    double Above(double start, double end) => (To - From) / 2
        * (start * end >= 0 ? Math.Max(0, start + end) : Math.Pow(Math.Max(start, end), 2) / Math.Abs(end - start));
}

// The strips between breaks, outwards from the centreline. There is none where the design is null.
// Each is read inside its ends, where a surface's rim or a hole cannot be in doubt.
IEnumerable<Strip> StripsOf(IEnumerable<double> breaks, Func<double, double?> design, Func<double, double?> ground)
{
    var places = breaks.Order().ToList();
    foreach (var (from, to) in places.Zip(places.Skip(1)).Where(pair => pair.Second - pair.First > 1e-5))
    {
        double? Height(double share) => design(from + share * (to - from)) - ground(from + share * (to - from));
        if (design((from + to) / 2) == null) continue;
        var (near, middle, far) = (Height(0.25), Height(0.5), Height(0.75));
        Require(near + middle + far != null, $"There is no ground surface at an offset of {from:0.###}.");
        Require(Math.Abs(near.Value + far.Value - 2 * middle.Value) < 1e-4,
            $"A surface bends between its samples, {from:0.###} from the centreline.");
        yield return new Strip(from, to, 2 * near.Value - middle.Value, 2 * far.Value - middle.Value);
    }
}

// The strips of a side slope, as far as it meets the ground.
IEnumerable<Strip> UpToDaylight(IEnumerable<Strip> slope)
{
    foreach (var strip in slope)
    {
        var daylights = strip.Start * strip.End <= 0;
        var share = strip.Start == strip.End ? 0 : strip.Start / (strip.Start - strip.End);
        yield return daylights ? strip with { To = strip.From + share * (strip.To - strip.From), End = 0 } : strip;
        if (daylights) yield break;
    }
}

// Width is that of the design on it. IsCutShort says that the works go on beyond its reach.
record CrossSection(double Station, double CutArea, double FillArea, double Width, bool IsCutShort)
{
    public bool HasDesign => Width > 0;
}

// Volumes are those since the station before, after the factors. The mass ordinate rises with cut.
record HaulRow(double Station, double CutArea, double FillArea, double Cut, double Fill, double CumulativeCut, double CumulativeFill)
{
    public double MassOrdinate => CumulativeCut - CumulativeFill;
}

// There is no volume to or from a section without a design, so the design's own ends must be among the sections.
List<HaulRow> MassHaul(List<CrossSection> sections, double cutFactor, double fillFactor)
{
    var rows = new List<HaulRow>();
    var (cumulativeCut, cumulativeFill) = (0.0, 0.0);
    foreach (var (before, section) in sections.Prepend(sections[0]).Zip(sections))
    {
        var length = before.HasDesign && section.HasDesign ? section.Station - before.Station : 0;
        var cut = cutFactor * length * (before.CutArea + section.CutArea) / 2;
        var fill = fillFactor * length * (before.FillArea + section.FillArea) / 2;
        (cumulativeCut, cumulativeFill) = (cumulativeCut + cut, cumulativeFill + fill);
        rows.Add(new HaulRow(section.Station, section.CutArea, section.FillArea, cut, fill, cumulativeCut, cumulativeFill));
    }

    return rows;
}

// Where the mass ordinate comes back to zero, so that cut and fill up to there balance.
IEnumerable<double> BalanceStations(List<HaulRow> rows) => rows.Zip(rows.Skip(1), (before, after) => (before, after))
    .Where(pair => pair.before.MassOrdinate != 0 && pair.before.MassOrdinate * pair.after.MassOrdinate <= 0)
    .Select(pair => pair.before.Station
        + (pair.after.Station - pair.before.Station) * pair.before.MassOrdinate / (pair.before.MassOrdinate - pair.after.MassOrdinate));
