// Groups points into rows across the alignment: the fullest window of stations first, then the rest.
List<(double station, int points, double left, double right)> SurveyRows(
    IEnumerable<(double station, double offset)> source, double window, int minimumPoints)
{
    var points = source.Order().ToArray();
    var windows = new List<(int first, int count)>();
    for (int first = 0, end = 0; first < points.Length; first++)
    {
        while (end < points.Length && points[end].station - points[first].station <= window) end++;
        if (end - first >= minimumPoints) windows.Add((first, end - first));
    }

    var used = new bool[points.Length];
    var rows = new List<(double station, int points, double left, double right)>();
    foreach (var (first, count) in windows.OrderByDescending(candidate => candidate.count))
    {
        // An earlier window is at least as long, so if it touches this one it covers an end.
        if (used[first] || used[first + count - 1]) continue;
        Array.Fill(used, true, first, count);
        var row = points[first..(first + count)];
        var median = (row[(count - 1) / 2].station + row[count / 2].station) / 2;
        rows.Add((median, count, row.Min(point => point.offset), row.Max(point => point.offset)));
    }

    return rows.Order().ToList();
}
