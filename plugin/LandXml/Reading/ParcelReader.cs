using System.Globalization;
using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Reading;

internal static class ParcelReader
{
    public static void Read(SiteReader site)
    {
        var nameOf = SiteReader.Namer("Site", site.Root.All("Parcels"));
        foreach (var list in site.Root.All("Parcels"))
        {
            var owner = site.Add(new SiteItem { Name = nameOf(list), Description = list.Description() }, list).Handle;
            var parcels = ParcelsIn(list).ToList();
            foreach (var (element, (number, _)) in parcels.Zip(FreeNumbers.Assign([.. parcels.Select(NumberOf)])))
            {
                site.Try(element, () => Parcel(new(site), element, (int)number) with { Owner = owner });
            }
        }
    }

    // A parcel in several parts has no outline of its own, and holds each part or a mention of it.
    private static IEnumerable<Element> ParcelsIn(Element list) => list.All("Parcel").SelectMany(parcel =>
        parcel.First("CoordGeom") is not null ? [parcel]
        : parcel.First("Parcels") is not null ? parcel.All("Parcels").SelectMany(ParcelsIn)
        : parcel["pclRef"] is null ? [parcel] : []);

    private static uint? NumberOf(Element parcel)
    {
        var name = parcel.Label().AsSpan();
        var digits = name[(name.LastIndexOfAnyExceptInRange('0', '9') + 1)..];
        return int.TryParse(digits, NumberStyles.None, CultureInfo.InvariantCulture, out var number) && number > 0 ? (uint)number : null;
    }

    private static ParcelItem Parcel(GeometryReader geometry, Element element, int number)
    {
        var rings = element.All("CoordGeom").SelectMany(outline => Rings(geometry, outline))
            .OrderByDescending(ring => Enclosure.Of(ring).Area).ToList();
        if (rings.Count == 0)
        {
            throw new BadContentException(element, $"The parcel has no outline.");
        }

        return rings.Skip(1).All(hole => Surrounds(rings[0], hole))
            ? new(number, rings[0]) { Name = element.Label(), Description = element.Description(), Holes = [.. rings.Skip(1)] }
            : throw new BadContentException(element, $"The parcel has {rings.Count} separate outlines. Export each as a parcel.");
    }

    private static IEnumerable<ImmutableArray<Segment>> Rings(GeometryReader geometry, Element outline)
    {
        var ring = new List<Segment>();
        var sides = geometry.Sides(outline).Where(side => side.Plan.Length > 0).ToList();
        foreach (var (side, next) in sides.Zip(sides.Skip(1).Cast<Side?>().Append(null)))
        {
            ring.Add(side.Plan);
            var rounding = geometry.Rounding(side.Element);
            if (next is not null && side.Plan.End.DistanceTo(next.Plan.Start) <= rounding)
            {
                continue;
            }

            if (side.Plan.End.DistanceTo(ring[0].Start) > rounding)
            {
                var gap = side.Plan.End.DistanceTo((next?.Plan ?? ring[0]).Start);
                var why = outline.Parent!.Says("state", "adjoining") ? " A plan often shows only part of an adjoining parcel." : "";
                throw new BadContentException(side.Element, $"The outline is open: a gap of {gap:0.###} follows this side.{why}");
            }

            yield return [.. ring];
            ring.Clear();
        }
    }

    // Seen from a point inside, a ring goes once around.
    private static bool Surrounds(ImmutableArray<Segment> ring, ImmutableArray<Segment> hole)
    {
        var inside = hole[0].PointAt(hole[0].Length / 2);
        var bearings = new Chain(ring).Flatten(0.01).Select(place => (place.Point - inside).Heading).ToList();
        return Math.Abs(bearings.Zip(bearings.Skip(1), Angles.Turn).Sum()) > 1.5 * Math.PI;
    }
}
