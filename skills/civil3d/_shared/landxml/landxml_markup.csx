// include: sides
System.Xml.Linq.XName XmlName(string name) => System.Xml.Linq.XName.Get(name, "http://www.landxml.org/schema/LandXML-1.2");

System.Xml.Linq.XElement Xml(string name, params object[] content) => new(XmlName(name), content);

// Null, and so not written, where there is no value.
object XmlAttribute(string name, object value) => value is null or "" ? null : new System.Xml.Linq.XAttribute(name, value);

string XmlNumbers(params double[] numbers) => string.Join(" ", numbers.Where(double.IsFinite).Select(System.Xml.XmlConvert.ToString));

// LandXML gives the northing first.
System.Xml.Linq.XElement XmlPoint(string name, Point2d point) => Xml(name, XmlNumbers(point.Y, point.X));

// No direction is written, since programs read them differently.
System.Xml.Linq.XElement XmlSide(PlanSide side) => side.Bulge == 0
    ? Xml("Line", XmlAttribute("length", side.Length), XmlPoint("Start", side.Start), XmlPoint("End", side.End))
    : XmlCurve(side.Start, side.Centre, side.End, side.Bulge < 0, side.Radius, side.Length);

System.Xml.Linq.XElement XmlCurve(Point2d start, Point2d centre, Point2d end, bool clockwise, double radius, double length) =>
    Xml("Curve", XmlAttribute("rot", clockwise ? "cw" : "ccw"), XmlAttribute("radius", radius), XmlAttribute("length", length),
        XmlPoint("Start", start), XmlPoint("Center", centre), XmlPoint("End", end));
