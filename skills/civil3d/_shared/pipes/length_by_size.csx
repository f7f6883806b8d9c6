// include: tally
// Every pipe is in the sum of its size, or unmeasured with the reason.
(Dictionary<string, double> sums, object unmeasured) LengthBySize<T>(
    IEnumerable<T> pipes, Func<T, object> label, Func<T, (string size, double length)> measure)
{
    var (measured, failures) = Tally(pipes, label, pipe => measure(pipe) is var reading && double.IsFinite(reading.length)
        ? reading
        : throw new InvalidOperationException("It has no length."));
    var sums = measured.GroupBy(pipe => pipe.size ?? "").ToDictionary(size => size.Key, size => size.Sum(pipe => pipe.length));
    return (sums, Listed(failures));
}
