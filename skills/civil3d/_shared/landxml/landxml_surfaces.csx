// include: require
// A LandXML file's linear unit and its surfaces, each with the middle of its first visible triangle.
(string unit, List<(string name, Point3d? probe)> surfaces) SurfacesIn(string path)
{
    var (unit, surfaces, points) = ("", new List<(string name, Point3d? probe)>(), new Dictionary<string, string>());
    using var stream = new System.IO.FileStream(path, System.IO.FileMode.Open, System.IO.FileAccess.Read, System.IO.FileShare.ReadWrite);
    using var reader = System.Xml.XmlReader.Create(stream);
    try
    {
        while (reader.Read())
        {
            if (reader.NodeType != System.Xml.XmlNodeType.Element) continue;
            Require(reader.Depth > 0 || reader.LocalName == "LandXML", $"\"{path}\" is not a LandXML file.");
            var wantsProbe = surfaces.Count > 0 && surfaces[^1].probe == null;
            if (reader.LocalName is "Metric" or "Imperial" && unit == "") unit = reader["linearUnit"] ?? "";
            else if (reader.LocalName == "Surface") surfaces.Add((reader["name"] ?? "", null));
            else if (reader.LocalName == "P" && wantsProbe) points[reader["id"]?.Trim() ?? ""] = reader.ReadString();
            else if (reader.LocalName == "F" && wantsProbe && reader["i"] != "1")
                surfaces[^1] = (surfaces[^1].name, MiddleOf(reader.ReadString()));
        }
    }
    catch (System.Xml.XmlException error)
    {
        throw new InvalidOperationException($"\"{path}\" cannot be read as XML. {error.Message} Export it again.");
    }
    catch (FormatException)
    {
        throw new InvalidOperationException(
            $"A point of \"{surfaces[^1].name}\" in \"{path}\" is not three numbers with decimal points. Export it again.");
    }

    return (unit, surfaces);

    string[] Words(string text) => text.Split((char[])null, StringSplitOptions.RemoveEmptyEntries);

    Point3d? MiddleOf(string face)
    {
        var corners = Words(face).Take(3).Select(id => Words(points.GetValueOrDefault(id, ""))).ToList();
        if (corners.Count < 3 || corners.Any(corner => corner.Length < 3)) return null;
        double Mean(int axis) => corners.Average(corner => System.Xml.XmlConvert.ToDouble(corner[axis]));
        return new Point3d(Mean(1), Mean(0), Mean(2));
    }
}
