// include: sides
// The API gives one ring, so a parcel with another inside it shows in an area that differs.
List<PlanSide> OutlineOf(Parcel parcel)
{
    using var curve = parcel.BaseCurve;
    var sides = ClosedSidesOf(curve);
    var area = Math.Abs(SignedArea(sides));
    Require(Math.Abs(area - parcel.Area) <= 1e-4 + 1e-5 * area,
        $"The outline of \"{parcel.Name}\" encloses {area:0.###}, but its area is {parcel.Area:0.###}. It may have a parcel inside it.");
    return sides;
}
