// Joins points that share the first word of their description, in number order. A long jump starts a new string.
List<(string code, List<(double x, double y, double z)> points)> SurveyStrings(
    IEnumerable<(long number, string description, double x, double y, double z)> source, double maximumGap)
{
    var strings = new List<(string code, List<(double x, double y, double z)> points)>();
    foreach (var coded in source.OrderBy(point => point.number)
        .GroupBy(point => SurveyCode(point.description), StringComparer.OrdinalIgnoreCase))
    {
        List<(double x, double y, double z)> current = null;
        foreach (var point in coded)
        {
            var step = current == null
                ? double.PositiveInfinity
                : double.Hypot(point.x - current[^1].x, point.y - current[^1].y);
            if (step > maximumGap) strings.Add((coded.Key, current = new()));
            if (step > 1e-6) current.Add((point.x, point.y, point.z));
        }
    }

    return strings;
}

string SurveyCode(string description) => (description ?? "").Trim().Split(' ', '\t')[0];
