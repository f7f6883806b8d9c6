// Where a condition stops holding, between a place where it does and one where it does not.
double LastWhere(Func<double, bool> holds, double inside, double outside)
{
    for (var halving = 0; halving < 60 && Math.Abs(outside - inside) > 1e-10; halving++)
    {
        var middle = (inside + outside) / 2;
        if (holds(middle)) inside = middle;
        else outside = middle;
    }

    return inside;
}

// The places where a value passes through zero, looked for in steps. It may be null, or jump, along the way.
List<double> RootsOf(Func<double, double?> value, double from, double to, double step)
{
    var count = (int)Math.Clamp(Math.Ceiling((to - from) / step), 1, 20000);
    var samples = Enumerable.Range(0, count + 1).Select(index => from + (to - from) * index / count)
        .Select(place => (place, value: value(place))).ToList();
    return samples.Zip(samples.Skip(1), (before, after) => (before, after))
        .Where(pair => pair.before.value != null && pair.after.value != null && (pair.before.value > 0) != (pair.after.value > 0))
        .Select(pair => LastWhere(place => (value(place) > 0) == (pair.before.value > 0), pair.before.place, pair.after.place))
        .Where(root => Math.Abs(value(root) ?? 1) < 1e-5)
        .ToList();
}
