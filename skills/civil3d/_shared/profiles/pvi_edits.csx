// include: pvi_list
// The PVIs with the lengths that their circular curves take at these grades. Refuses curves that do not fit.
List<ProfilePoint> Fitted(List<ProfilePoint> pvis)
{
    foreach (var (before, after) in pvis.Zip(pvis.Skip(1)))
        Require(after.Station - before.Station > 1e-6, $"The PVI at {after.Station} would not come after the one at {before.Station}.");
    var fitted = pvis.Select((pvi, index) =>
    {
        Require(pvi.LengthIn >= 0 && pvi.LengthOut >= 0 && pvi.Radius >= 0 && (pvi.LengthIn > 0) == (pvi.LengthOut > 0),
            $"The curve at {pvi.Station} needs sizes above 0.");
        if (pvi.CurveLength + pvi.Radius == 0) return pvi;
        Require(index > 0 && index < pvis.Count - 1, $"The PVI at {pvi.Station} is an end, so it cannot have a curve.");
        var (angleIn, angleOut) = (Math.Atan(pvis[index - 1].GradeTo(pvi)), Math.Atan(pvi.GradeTo(pvis[index + 1])));
        Require(Math.Abs(angleOut - angleIn) > 1e-11, $"The grade would not change at {pvi.Station}, so it cannot have a curve.");
        var tangent = pvi.Radius * Math.Tan(Math.Abs(angleOut - angleIn) / 2);
        return pvi.Radius == 0 ? pvi : pvi with { LengthIn = tangent * Math.Cos(angleIn), LengthOut = tangent * Math.Cos(angleOut) };
    }).ToList();
    foreach (var (before, after) in fitted.Zip(fitted.Skip(1)))
    {
        var (needed, room) = (before.LengthOut + after.LengthIn, after.Station - before.Station);
        Require(needed <= room + 1e-6,
            $"The curves need {needed:0.###} between the PVIs at {before.Station} and {after.Station}, which are {room:0.###} apart.");
    }

    return fitted;
}

bool HaveSamePlan(ProfilePoint first, ProfilePoint second) =>
    Math.Abs(first.Station - second.Station) + Math.Abs(first.Radius - second.Radius)
        + Math.Abs(first.LengthIn - second.LengthIn) + Math.Abs(first.LengthOut - second.LengthOut) < 1e-5;

bool AreSame(ProfilePoint first, ProfilePoint second) => HaveSamePlan(first, second) && Math.Abs(first.Elevation - second.Elevation) < 1e-6;

// Makes the profile's PVIs these. A curve can be changed only by adding its PVI anew, and the others keep theirs.
void SetPvis(Profile profile, List<ProfilePoint> wanted)
{
    var present = PvisOf(profile);
    var inner = wanted.GetRange(1, wanted.Count - 2);

    // A circular curve's length follows its grades, so it could overrun while its neighbours are being changed.
    var kept = inner.FindAll(pvi => pvi.Radius == 0 && present.Skip(1).SkipLast(1).Any(old => HaveSamePlan(old, pvi)));
    for (var index = present.Count - 2; index > 0; index--)
    {
        if (!kept.Any(pvi => HaveSamePlan(pvi, present[index]))) profile.PVIs.RemoveAt(index);
    }

    var staying = kept.Prepend(wanted[0]).Append(wanted[^1]).Select((pvi, index) => (pvi, index));
    foreach (var (pvi, index) in wanted[0].Station > present[0].Station ? staying.Reverse() : staying)
    {
        if (Math.Abs(profile.PVIs[index].Station - pvi.Station) > 1e-6) profile.PVIs[index].Station = pvi.Station;
        if (profile.PVIs[index].Elevation != pvi.Elevation) profile.PVIs[index].Elevation = pvi.Elevation;
    }

    foreach (var pvi in inner.Except(kept))
    {
        if (pvi.Radius > 0 || pvi.CurveLength == 0) profile.PVIs.AddPVI(pvi.Station, pvi.Elevation);
        else if (Math.Abs(pvi.LengthIn - pvi.LengthOut) < 1e-7) profile.PVIs.AddPVISymParabola(pvi.Station, pvi.Elevation, pvi.CurveLength);
        else profile.PVIs.AddPVIAsymParabola(pvi.Station, pvi.Elevation, pvi.LengthIn, pvi.LengthOut);
    }

    foreach (var (pvi, index) in wanted.Select((pvi, index) => (pvi, index)).Where(each => each.pvi.Radius > 0))
        profile.Entities.AddFreeCircularCurveByPVIAndRadius(profile.PVIs[index], pvi.Radius);
    var built = PvisOf(profile);
    Require(built.Count == wanted.Count && built.Zip(wanted, AreSame).All(same => same), $"Civil 3D built other PVIs than those given.");
}
