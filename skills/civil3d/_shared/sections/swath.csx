// How far a sample line reaches to one side of the alignment.
double Swath(SampleLine line, SampleLineVertexSideType side)
{
    var centre = line.Vertices.First(vertex => vertex.Side == SampleLineVertexSideType.Center).Location;
    return line.Vertices.Where(vertex => vertex.Side == side)
        .Select(vertex => double.Hypot(vertex.Location.X - centre.X, vertex.Location.Y - centre.Y)).DefaultIfEmpty().Max();
}
