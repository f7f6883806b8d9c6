// include: landxml_markup
// include: pipes
// include: structure_levels
// include: unit_defaults
// LandXML has no pipe without two structures, and no structure without a pipe. Pass a list for those that are left out.
object XmlNetwork(Network network, List<(object item, string error)> leftOut)
{
    var structures = All<Structure>(network.GetStructureIds()).ToLookup(structure => structure.ConnectedPipesCount > 0);
    leftOut.AddRange(structures[false].Select(structure => ((object)structure.Name, "LandXML has no structure without a pipe.")));
    var nodes = structures[true].ToDictionary(structure => structure.ObjectId, XmlStructure);
    var looseEnds = new List<System.Xml.Linq.XElement>();
    var pipes = All<Pipe>(network.GetPipeIds()).Select(pipe =>
    {
        Require(pipe.SubEntityType == PipeSubEntityType.Straight, $"\"{pipe.Name}\" is not straight, and only straight pipes are written.");
        var isReversed = pipe.FlowDirection == FlowDirectionType.EndToStart;
        var isBothWays = pipe.FlowDirection == FlowDirectionType.Bidirectional;
        return Xml("Pipe", XmlAttribute("name", pipe.Name), XmlAttribute("desc", pipe.Description),
            XmlAttribute("refStart", End("start", pipe.StartStructureId, pipe.StartPoint, !isReversed)),
            XmlAttribute("refEnd", End("end", pipe.EndStructureId, pipe.EndPoint, isReversed)), XmlPipeShape(pipe));

        string End(string end, ObjectId structure, Point3d axis, bool flowsOut)
        {
            if (!nodes.TryGetValue(structure, out var node))
            {
                node = Xml("Struct", XmlAttribute("name", $"{pipe.Name} loose {end}"),
                    XmlAttribute("desc", "Dummy Null Structure for LandXML purposes"),
                    XmlPoint("Center", new Point2d(axis.X, axis.Y)), Xml("Connection"));
                looseEnds.Add(node);
            }

            if (double.IsFinite(axis.Z))
            {
                node.Add(Xml("Invert", XmlAttribute("elev", axis.Z - HalfHeight(pipe)),
                    XmlAttribute("flowDir", isBothWays ? "both" : flowsOut ? "out" : "in"), XmlAttribute("refPipe", pipe.Name)));
            }

            return node.Attribute("name").Value;
        }
    }).ToList();
    Require(pipes.Count > 0, $"It has no pipes.");
    return Xml("PipeNetwork", XmlAttribute("name", network.Name), XmlAttribute("desc", network.Description),
        XmlAttribute("pipeNetType", "other"), Xml("Structs", nodes.Values, looseEnds), Xml("Pipes", pipes));
}

System.Xml.Linq.XElement XmlStructure(Structure structure)
{
    var isJunction = structure.PartType == PartType.StructJunction;
    var shape = !isJunction ? Xml(structure.PartType == PartType.StructInletOutlet ? "OutletStruct" : "Connection")
        : structure.BoundingShape == BoundingShapeType.Box
            ? Xml("RectStruct", XmlAttribute("length", structure.InnerLength), XmlAttribute("width", structure.InnerDiameterOrWidth),
                XmlWall(structure))
            : Xml("CircStruct", XmlDiameter(structure.InnerDiameterOrWidth), XmlWall(structure));
    return Xml("Struct", XmlAttribute("name", structure.Name), XmlAttribute("desc", structure.Description),
        XmlAttribute("elevRim", Try(() => structure.RimElevation) as double?),
        XmlAttribute("elevSump", SumpOf(structure)),
        XmlPoint("Center", new Point2d(structure.Location.X, structure.Location.Y)), shape);
}

object XmlPipeShape(Pipe pipe)
{
    Require(pipe.CrossSectionalShape != SweptShapeType.Undefined,
        $"\"{pipe.Name}\" is a channel or has no shape, so it cannot be written.");
    var (width, height) = (pipe.InnerDiameterOrWidth, XmlAttribute("height", 2 * HalfHeight(pipe)));
    var shape = pipe.CrossSectionalShape switch
    {
        SweptShapeType.Circular => Xml("CircPipe", XmlDiameter(width)),
        SweptShapeType.Rectangular => Xml("RectPipe", XmlAttribute("width", width), height),
        SweptShapeType.Elliptical => Xml("ElliPipe", XmlAttribute("span", width), height),
        SweptShapeType.EggShaped => Xml("EggPipe", XmlAttribute("span", width), height),
        var other => throw new InvalidOperationException($"LandXML has no pipe of the shape of \"{pipe.Name}\", {other}."),
    };
    shape.Add(XmlWall(pipe));
    return shape;
}

object[] XmlWall(Part part) => new[]
{
    XmlAttribute("thickness", Try(() => part.WallThickness) as double?),
    XmlAttribute("material", Try(() => part.Material) as string),
};

// In millimetres or inches, as Civil 3D writes it.
object XmlDiameter(double diameter) => XmlAttribute("diameter", Math.Round(diameter * ByUnit(metres: 1000, feet: 12), 9));
