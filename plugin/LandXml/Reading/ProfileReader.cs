using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Reading;

internal static class ProfileReader
{
    public static void Read(SiteReader site, AlignmentItem alignment, List<Element> profiles)
    {
        var nameOf = SiteReader.Namer("Profile", profiles);
        foreach (var element in profiles)
        {
            site.Try(element, () => Profile(element) with { Owner = alignment.Handle, Name = nameOf(element) });
        }
    }

    /// <summary>The points of a ground profile or a section. There is a gap between one list and the next.</summary>
    public static ImmutableArray<Pvi> PointLists(Element element)
    {
        var points = new List<Pvi>();
        foreach (var list in element.All("PntList2D").Where(list => list.HasText))
        {
            if (points.Count > 0)
            {
                points[^1] = points[^1] with { GapAfter = true };
            }

            points.AddRange(list.Tuples(2).Select(pair => new Pvi(pair[0], pair[1])));
        }

        return [.. points];
    }

    private static ProfileItem Profile(Element element)
    {
        var isGround = element.Name == "ProfSurf";
        var pvis = isGround ? PointLists(element) : [.. element.Children.Select(Vertex).OfType<Pvi>()];

        // Laying the line out refuses stations that fall.
        return new(isGround) { Description = element.Description(), Pvis = new GradeLine(pvis).Pvis };
    }

    private static Pvi? Vertex(Element element) => element.Name switch
    {
        "PVI" => Place(element),
        "ParaCurve" when element.Required("length") is var length =>
            Parabola(element, VerticalCurveKind.SymmetricParabola, length / 2, length / 2),
        "UnsymParaCurve" =>
            Parabola(element, VerticalCurveKind.AsymmetricParabola, element.Required("lengthIn"), element.Required("lengthOut")),
        "CircCurve" => Place(element) with { Curve = VerticalCurveKind.Circular, Radius = Math.Abs(element.Required("radius")) },
        _ => element.HasText ? throw new BadContentException(element, $"The vertical curve type {element.Name} is not read.") : null,
    };

    private static Pvi Parabola(Element element, VerticalCurveKind kind, double lengthIn, double lengthOut) =>
        lengthIn == 0 && lengthOut == 0 ? Place(element) : Place(element) with { Curve = kind, LengthIn = lengthIn, LengthOut = lengthOut };

    private static Pvi Place(Element element) => element.Tuples(2).ToList() is [var pair]
        ? new(pair[0], pair[1])
        : throw new BadContentException(element, $"{element.Name} needs one station and one elevation.");
}
