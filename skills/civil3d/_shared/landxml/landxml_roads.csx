// include: alignment_elements
// include: landxml_markup
// include: objects
// include: pvi_list
// include: tally
// A profile that cannot be written joins the failures, and leaves the rest of its alignment whole.
object XmlAlignment(Alignment alignment, List<(object item, string error)> failures)
{
    var elements = ElementsOf(alignment);
    Require(elements.Count > 0, $"It has no geometry.");
    var unconnected = alignment.Entities.Sum(entity => entity.SubEntityCount) - elements.Count;
    if (unconnected > 0)
        failures.Add((alignment.Name, $"{unconnected} of its elements are not connected to the rest, and so are not written."));
    var equations = alignment.StationEquations.Select(equation => Xml("StaEquation",
        XmlAttribute("staInternal", equation.RawStationBack), XmlAttribute("staBack", equation.StationBack),
        XmlAttribute("staAhead", equation.StationAhead),
        XmlAttribute("staIncrement", equation.EquationType == StationEquationType.Increasing ? "increasing" : "decreasing")));
    var (profiles, failed) = Tally(All<Profile>(alignment.GetProfileIds()), profile => $"{profile.Name} of {alignment.Name}", XmlProfile);
    failures.AddRange(failed);
    return Xml("Alignment", XmlAttribute("name", alignment.Name), XmlAttribute("desc", alignment.Description),
        XmlAttribute("length", alignment.Length), XmlAttribute("staStart", alignment.StartingStation),
        Xml("CoordGeom", elements.Select(XmlElement)), equations,
        profiles.Count > 0 ? Xml("Profile", XmlAttribute("name", alignment.Name), profiles) : null);
}

object XmlElement(AlignmentSubEntity element)
{
    if (element is AlignmentSubEntityArc arc)
        return XmlCurve(arc.StartPoint, arc.CenterPoint, arc.EndPoint, arc.Clockwise, arc.Radius, arc.Length);
    if (element is not AlignmentSubEntitySpiral spiral) return XmlSide(new PlanSide(element.StartPoint, element.EndPoint, 0));
    Require(spiral.SpiralDefinition == SpiralType.Clothoid,
        $"Its spiral at {spiral.StartStation} is a {spiral.SpiralDefinition}, and only clothoids are written.");
    double Radius(double radius) => radius is > 0 and < 1e12 ? radius : double.PositiveInfinity;
    return Xml("Spiral", XmlAttribute("rot", spiral.Direction == SpiralDirectionType.DirectionRight ? "cw" : "ccw"),
        XmlAttribute("spiType", "clothoid"), XmlAttribute("length", spiral.Length),
        XmlAttribute("radiusStart", Radius(spiral.RadiusIn)), XmlAttribute("radiusEnd", Radius(spiral.RadiusOut)),
        XmlPoint("Start", spiral.StartPoint), XmlPoint("PI", spiral.SPIPoint), XmlPoint("End", spiral.EndPoint));
}

object XmlProfile(Profile profile)
{
    Require(profile.PVIs.Count > 1, $"It has no geometry.");
    var (name, description) = (XmlAttribute("name", profile.Name), XmlAttribute("desc", profile.Description));
    if (profile.ProfileType != ProfileType.EG)
    {
        var pvis = PvisOf(profile);
        return Xml("ProfAlign", name, description, pvis.Select((pvi, index) => XmlPvi(pvi, GradesAt(pvis, index))));
    }

    // Each stretch that the surface covers is a list of its own.
    var stretches = new List<List<double>>();
    foreach (var piece in profile.Entities.OrderBy(entity => entity.StartStation))
    {
        if (stretches.Count == 0 || piece.StartStation - stretches[^1][^2] > 1e-6)
            stretches.Add(new List<double> { piece.StartStation, piece.StartElevation });
        stretches[^1].AddRange(new[] { piece.EndStation, piece.EndElevation });
    }

    return Xml("ProfSurf", name, description, stretches.Select(numbers => Xml("PntList2D", XmlNumbers(numbers.ToArray()))));
}

object XmlPvi(ProfilePoint pvi, (double? gradeIn, double? gradeOut) grades)
{
    var place = XmlNumbers(pvi.Station, pvi.Elevation);
    if (pvi.CurveLength == 0) return Xml("PVI", place);
    var turn = Math.Abs(Math.Atan(grades.gradeOut.Value / 100) - Math.Atan(grades.gradeIn.Value / 100));
    return pvi.Radius > 0 ? Xml("CircCurve", XmlAttribute("length", pvi.Radius * turn), XmlAttribute("radius", pvi.Radius), place)
        : Math.Abs(pvi.LengthIn - pvi.LengthOut) < 1e-7 ? Xml("ParaCurve", XmlAttribute("length", pvi.CurveLength), place)
        : Xml("UnsymParaCurve", XmlAttribute("lengthIn", pvi.LengthIn), XmlAttribute("lengthOut", pvi.LengthOut), place);
}
