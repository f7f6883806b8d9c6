using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>A solid's edges and faces, under the numbers that fillet_edges takes.</summary>
internal static class TopologyCommand
{
    private const int MaxListed = 100;

    [McpCommand("list_edges_and_faces", Access.Read)]
    private static object List(Arguments arguments, IModel model, CommandContext context)
    {
        var brep = model.Get(arguments.Id, arguments.Name).AsBrep();
        bool IsWanted(GeometryBase part)
        {
            context.Cancellation.ThrowIfCancellationRequested();
            return arguments.Bbox is not { } limits
                || Bounds.Of(part).Box.GetCorners().All(corner => Bounds.Gap(limits, new(corner, corner)) <= model.Tolerance);
        }

        object Listed(IEnumerable<object> items)
        {
            var page = context.PageOf(items, MaxListed);
            return new { page.Items, Count = page.Total, page.Cursor };
        }

        var edges = brep.Edges.Select(edge => (Edge: edge, Curve: edge.DuplicateCurve())).Where(entry => IsWanted(entry.Curve));
        var faces = brep.Faces.Select(face => (Face: face, Alone: face.DuplicateFace(false))).Where(entry => IsWanted(entry.Alone));
        return new
        {
            Edges = Listed(edges.Select(entry => Describe(entry.Edge, entry.Curve, model.Tolerance))),
            Faces = Listed(faces.Select(entry => Describe(entry.Face, entry.Alone, model.Tolerance))),
        };
    }

    private static object Describe(BrepEdge edge, Curve curve, double tolerance)
    {
        var isLine = curve.IsLinear(tolerance);
        var arc = !isLine && curve.TryGetArc(out var found, tolerance) ? found : (Arc?)null;
        return new
        {
            Index = edge.EdgeIndex,
            Type = isLine ? "line" : arc is null ? "curve" : curve.IsClosed ? "circle" : "arc",
            Length = Measure.Length(curve),
            Start = curve.PointAtStart,
            End = curve.IsClosed ? (Point3d?)null : curve.PointAtEnd,
            arc?.Center,
            arc?.Radius,
            Faces = edge.AdjacentFaces(),
            Naked = ObjectView.Flag(edge.Valence == EdgeAdjacency.Naked),
        };
    }

    private static object Describe(BrepFace face, Brep alone, double tolerance)
    {
        var area = Measure.Area(alone);
        var surface = face.UnderlyingSurface();
        var isFlat = surface.IsPlanar(tolerance);
        var normal = surface.NormalAt(face.Domain(0).Mid, face.Domain(1).Mid);
        return new
        {
            Index = face.FaceIndex,
            Type = isFlat ? "flat" : "curved",
            Area = area.Amount,
            area.Centroid,
            Normal = !isFlat ? (Vector3d?)null : face.OrientationIsReversed ? -normal : normal,
            Edges = face.AdjacentEdges().Distinct(),
        };
    }

    private sealed record Arguments(Guid? Id = null, string? Name = null, BoundingBox? Bbox = null);
}
