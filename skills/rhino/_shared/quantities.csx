// include: parts
// include: attempt
record Quantity(int Objects, double CurveLength, double SurfaceArea, double Volume)
{
    public static Quantity operator +(Quantity a, Quantity b) =>
        new(a.Objects + b.Objects, a.CurveLength + b.CurveLength, a.SurfaceArea + b.SurfaceArea, a.Volume + b.Volume);
}

Quantity QuantityOf(ModelObject item) => PartsOf(item.Geometry).Aggregate(new Quantity(1, 0, 0, 0), (sum, part) => sum + new Quantity(
    0,
    part is Curve curve ? Measure.Length(curve) : 0,
    part is Brep or Surface or Mesh or SubD ? Measure.Area(part).Amount : 0,
    IsSolid(part) ? Measure.Volume(part).Amount : 0));

object TakeOff(IEnumerable<ModelObject> source, Func<ModelObject, string> groupOf, int skip, int take)
{
    var zero = new Quantity(0, 0, 0, 0);
    var sums = new SortedDictionary<string, Quantity>(StringComparer.Ordinal);
    var unmeasured = Attempt(source, item => sums[groupOf(item)] = sums.GetValueOrDefault(groupOf(item), zero) + QuantityOf(item));
    var groups = sums.Select(pair => new { name = pair.Key, pair.Value.Objects, pair.Value.CurveLength, pair.Value.SurfaceArea, pair.Value.Volume });
    return new { units = Model.Units, sum = sums.Values.Aggregate(zero, (a, b) => a + b), groups = PageOf(groups, skip, take), unmeasured };
}
