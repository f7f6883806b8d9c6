// include: landxml_markup
// include: objects
// include: parcel_outline
// include: point_name
// Streamed, since a surface can have millions of elements.
object XmlSurface(TinSurface surface)
{
    Require(surface.GetGeneralProperties().NumberOfPoints > 0, $"It is empty.");
    var (ids, points, corners) = (new Dictionary<(double, double), int>(), new List<Point3d>(), new List<int>());
    foreach (var triangle in surface.GetTriangles(false))
    {
        var (a, b, c) = (triangle.Vertex1.Location, triangle.Vertex2.Location, triangle.Vertex3.Location);
        foreach (var corner in (b - a).CrossProduct(c - a).Z < 0 ? new[] { a, c, b } : new[] { a, b, c })
        {
            if (ids.TryAdd((corner.X, corner.Y), points.Count + 1)) points.Add(corner);
            corners.Add(ids[(corner.X, corner.Y)]);
        }
    }

    object XmlVertex(Point3d point, int index) => Xml("P", XmlAttribute("id", index + 1), XmlNumbers(point.Y, point.X, point.Z));
    return XmlStream("Surface", XmlAttribute("name", surface.Name), XmlAttribute("desc", surface.Description),
        XmlStream("Definition", XmlAttribute("surfType", "TIN"),
            XmlStream("Pnts", points.Select(XmlVertex)),
            XmlStream("Faces", corners.Chunk(3).Select(face => Xml("F", $"{face[0]} {face[1]} {face[2]}")))));
}

System.Xml.Linq.XStreamingElement XmlStream(string name, params object[] content) => new(XmlName(name), content);

object XmlParcel(Parcel parcel) => Xml("Parcel", XmlAttribute("name", parcel.Name), XmlAttribute("desc", parcel.Description),
    XmlAttribute("area", parcel.Area), Xml("CoordGeom", OutlineOf(parcel).Select(XmlSide)));

// A point goes by its own name, such as CP1, unless that could be taken for another point. Its number is always its oID.
Dictionary<uint, string> XmlPointNames(IEnumerable<CogoPoint> points) => points.Where(point => OwnName(point) != null)
    .GroupBy(point => point.PointName.Trim(), StringComparer.OrdinalIgnoreCase)
    .Where(namesakes => namesakes.Count() == 1 && !long.TryParse(namesakes.Key, out _))
    .ToDictionary(namesakes => namesakes.First().PointNumber, namesakes => namesakes.Key);

object XmlCogoPoint(CogoPoint point, Dictionary<uint, string> names) => Xml("CgPoint",
    XmlAttribute("name", names.GetValueOrDefault(point.PointNumber) ?? $"{point.PointNumber}"), XmlAttribute("oID", point.PointNumber),
    XmlAttribute("code", point.RawDescription), XmlNumbers(point.Northing, point.Easting, point.Elevation));

// A group names points that are listed before it.
object XmlPointGroup(PointGroup group, Dictionary<uint, string> names) => XmlStream("CgPoints", XmlAttribute("name", group.Name),
    group.GetPointNumbers().Select(number => Xml("CgPoint", XmlAttribute("pntRef", names.GetValueOrDefault(number) ?? $"{number}"))));
