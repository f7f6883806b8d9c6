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
    part is Brep or Mesh or SubD or (Surface and not ClippingPlaneSurface) ? Measure.Area(part).Amount : 0,
    IsSolid(part) ? Measure.Volume(part).Amount : 0));

object TakeOff(IEnumerable<ModelObject> source, Func<ModelObject, string> groupOf, int skip, int take)
{
    var found = new Quantities(source, part => groupOf(part.Owner));
    var (groups, unmeasured) = (PageOf(found.Groups, skip, take), PageOf(found.Unmeasured, skip, take));
    return new { units = Model.Units, found.Sum, groups, found.CountedOnly, unmeasured };
}
