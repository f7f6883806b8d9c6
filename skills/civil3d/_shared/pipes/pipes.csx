// include: name_of
// include: paging
// A pipe's end points lie on its centre line, half the inner height above the invert.
// A LandXML channel has no size, so its end points are its inverts.
double HalfHeight(Pipe pipe) => pipe.CrossSectionalShape switch
{
    SweptShapeType.Circular => pipe.InnerDiameterOrWidth / 2,
    SweptShapeType.Undefined => (Try(() => pipe.InnerHeight) as double? ?? 0) / 2,
    _ => pipe.InnerHeight / 2,
};

// A pipe from a LandXML file can lack its inverts.
object DescribePipe(Pipe pipe) => new
{
    pipe.Name,
    pipe.Handle,
    size = Try(() => pipe.PartSizeName),
    innerDiameter = Try(() => pipe.InnerDiameterOrWidth),
    from = NameOf(pipe.StartStructureId),
    to = NameOf(pipe.EndStructureId),
    length = pipe.Length2DCenterToCenter,
    startInvert = double.IsFinite(pipe.StartPoint.Z) ? pipe.StartPoint.Z - HalfHeight(pipe) : (double?)null,
    endInvert = double.IsFinite(pipe.EndPoint.Z) ? pipe.EndPoint.Z - HalfHeight(pipe) : (double?)null,
    fallPercent = 100 * (pipe.StartPoint.Z - pipe.EndPoint.Z) / pipe.Length2D is var fall && double.IsFinite(fall) ? fall : (double?)null,
};

// Only a junction has a sump: a headwall's is nonsense. A null structure, or one without pipes, can refuse to give values.
object DescribeStructure(Structure structure) => new
{
    structure.Name,
    structure.Handle,
    size = Try(() => structure.PartSizeName),
    structure.Location.X,
    structure.Location.Y,
    rim = Try(() => structure.RimElevation),
    sump = structure.PartType == PartType.StructJunction ? Try(() => structure.SumpElevation) : null,
    pipes = structure.ConnectedPipesCount,
};
