// The gaps between spans and their overlaps, where wider than the tolerance.
List<(string kind, double from, double to)> GapsAndOverlaps(IEnumerable<(double a, double b)> spans, double tolerance)
{
    var found = new List<(string kind, double from, double to)>();
    double? reached = null;
    foreach (var (from, to) in spans.Select(span => (Math.Min(span.a, span.b), Math.Max(span.a, span.b))).Order())
    {
        var end = reached ?? from;
        if (from - end > tolerance) found.Add(("gap", end, from));
        if (Math.Min(end, to) - from > tolerance) found.Add(("overlap", from, Math.Min(end, to)));
        reached = Math.Max(end, to);
    }

    return found;
}
