using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Builds a Brep again from its parts, since openNURBS can neither swap a surface nor merge two edges.</summary>
internal static class BrepCopy
{
    private const int TrimStepsPerSpan = 64;

    /// <summary>The same shape with NURBS surfaces and edges only.</summary>
    public static Brep AsNurbs(Brep source) => Build(source, vertex => vertex, edge => (edge, false), asNurbs: true);

    /// <summary>The same faces, with each vertex and edge replaced by itself or by an earlier one.</summary>
    public static Brep Merged(Brep source, Func<int, int> vertexOf, Func<int, (int Edge, bool Reversed)> edgeOf) =>
        Build(source, vertexOf, edgeOf, asNurbs: false);

    private static Brep Build(Brep source, Func<int, int> vertexOf, Func<int, (int Edge, bool Reversed)> edgeOf, bool asNurbs)
    {
        var copy = new Brep();
        var vertices = source.Vertices.Where(vertex => vertexOf(vertex.VertexIndex) == vertex.VertexIndex)
            .ToDictionary(vertex => vertex.VertexIndex, vertex => copy.Vertices.Add(vertex.Location, 0).VertexIndex);
        int Vertex(BrepVertex vertex) => vertices[vertexOf(vertex.VertexIndex)];
        var edges = source.Edges.Where(edge => edgeOf(edge.EdgeIndex).Edge == edge.EdgeIndex).ToDictionary(
            edge => edge.EdgeIndex,
            edge => copy.Edges.Add(
                Vertex(edge.StartVertex),
                Vertex(edge.EndVertex),
                copy.AddEdgeCurve(asNurbs ? edge.ToNurbsCurve() : edge.DuplicateCurve()),
                edge.Tolerance).EdgeIndex);
        foreach (var face in source.Faces)
        {
            var surface = face.UnderlyingSurface();
            var added = copy.Faces.Add(copy.AddSurface(asNurbs ? surface.ToNurbsSurface() : surface));
            (added.OrientationIsReversed, added.PerFaceColor) = (face.OrientationIsReversed, face.PerFaceColor);
            added.MaterialChannelIndex = face.MaterialChannelIndex;
            added.WithUserDataOf(face);
            foreach (var loop in face.Loops)
            {
                var addedLoop = copy.Loops.Add(loop.LoopType, added);
                foreach (var trim in loop.Trims)
                {
                    var path = copy.AddTrimCurve(
                        asNurbs && surface.HasNurbsForm() != 1 ? OnNurbsForm(trim, surface) : trim.DuplicateCurve());
                    var addedTrim = trim.Edge is { } edge && edgeOf(edge.EdgeIndex) is var (kept, reversed)
                        ? copy.Trims.Add(copy.Edges[edges[kept]], trim.IsReversed() != reversed, addedLoop, path)
                        : copy.Trims.AddSingularTrim(copy.Vertices[Vertex(trim.StartVertex)], addedLoop, trim.IsoStatus, path);
                    addedTrim.SetTolerances(0, 0);
                }
            }
        }

        copy.SetTolerancesBoxesAndFlags(false, true, false, true, true, true, true, true);
        return copy;
    }

    // A revolved surface counts in angles and its NURBS form does not. Trims along an isocurve stay lines; others are refitted.
    private static Curve OnNurbsForm(BrepTrim trim, Surface surface)
    {
        Point3d Map(double t)
        {
            var at = trim.PointAt(t);
            return surface.GetNurbsFormParameterFromSurfaceParameter(at.X, at.Y, out var u, out var v) ? new(u, v, 0) : at;
        }

        var breaks = Segments.Breaks(trim);
        if (trim.IsoStatus != IsoStatus.None)
        {
            var line = new LineCurve(Map(breaks[0]), Map(breaks[^1]));
            line.ChangeDimension(2);
            return line;
        }

        var fitted = new PolyCurve();
        foreach (var span in breaks.Zip(breaks.Skip(1), (from, to) => new Interval(from, to)))
        {
            fitted.Append(
                Spline.Through(
                    [.. Enumerable.Range(0, TrimStepsPerSpan + 1).Select(step => Map(span.ParameterAt((double)step / TrimStepsPerSpan)))],
                    false));
        }

        fitted.ChangeDimension(2);
        return fitted;
    }
}
