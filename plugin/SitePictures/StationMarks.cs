namespace CadBridge.SitePictures;

internal static class StationMarks
{
    /// <summary>The places between two raw stations whose displayed station is a multiple of an interval.</summary>
    public static IEnumerable<(double Raw, double Displayed)> Between(AlignmentItem alignment, double from, double to, double interval)
    {
        double[] breaks = [from, .. alignment.Equations.Select(at => at.RawStation).Where(raw => raw > from && raw < to).Order(), to];
        foreach (var (start, end) in breaks.Zip(breaks.Skip(1)))
        {
            var shown = Stationing.Displayed(start, alignment.Equations);
            var sense = Stationing.Displayed((start + end) / 2, alignment.Equations) < shown ? -1 : 1;
            foreach (var mark in Steps.Multiples(interval, sense * shown, (sense * shown) + end - start))
            {
                var raw = start + mark - (sense * shown);
                if (raw < end || end == to)
                {
                    yield return (raw, sense * mark);
                }
            }
        }
    }

    public static string Text(Site site, AlignmentItem alignment, Equation equation) =>
        $"{site.Station(Stationing.Back(equation, alignment.Equations))} back = {site.Station(equation.Ahead)} ahead";
}
