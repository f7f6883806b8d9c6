object DescribePressurePipe(PressurePipe pipe) => new
{
    pipe.Name,
    pipe.Handle,
    size = pipe.PartDescription,
    pipe.InnerDiameter,
    length = pipe.Length3DCenterToCenter,
    pipe.StartPoint,
    pipe.EndPoint,
    looseEnds = (pipe.StartPartId.IsNull ? 1 : 0) + (pipe.EndPartId.IsNull ? 1 : 0),
};
