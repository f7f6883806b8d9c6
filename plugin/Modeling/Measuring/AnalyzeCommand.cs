using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

internal static class AnalyzeCommand
{
    [McpCommand("analyze_objects", Access.Read)]
    private static object Analyze(Arguments arguments, IModel model, CommandContext context)
    {
        var objects = model.Targets(arguments.Id, arguments.Name, arguments.ObjectIds, arguments.Selected, arguments.Where);
        var page = context.Spool.FirstPage([.. objects
            .Select(item =>
            {
                context.Cancellation.ThrowIfCancellationRequested();
                return context.Json.Serialize(Describe(item, model));
            })]);
        return new { ObjectCount = page.Total, Analyses = page.Items, page.Cursor };
    }

    private static object Describe(ModelObject item, IModel model)
    {
        var fault = ObjectRules.Fault(item.StoredGeometry);
        var box = item.BoundingBox;
        return new
        {
            item.Id,
            item.Name,
            Type = item.Kind,
            Layer = item.Layer.Name,
            Valid = fault is null,
            ValidityLog = fault ?? (object)RawJson.Null,
            BoundingBox = box,
            BoundingBoxApproximate = ObjectView.Flag(!item.BoundingBoxIsExact),
            BboxDimensions = box.IsValid ? box.Diagonal : (Vector3d?)null,

            // The measures of broken geometry would mean nothing.
            Metrics = fault is null ? item.Naming(() => Metrics(item, model.Tolerance)) : new { },
        };
    }

    private static object Metrics(ModelObject item, double tolerance) => item.StoredGeometry switch
    {
        Point point => new { point.Location },
        InstanceReferenceGeometry => OfInstance(item),
        Curve curve => OfCurve(curve, Measure.Enclosed(curve, tolerance)),
        Mesh mesh => Measured(
            mesh,
            mesh.IsSolid,
            new(mesh.Faces.Count, mesh.TopologyEdges.Count, mesh.Vertices.Count, NakedEdges(mesh)) { IsClosed = mesh.IsClosed }),
        var geometry when Shapes.AsBrep(geometry) is { } brep => Measured(
            brep,
            brep.IsSolid,
            new(brep.Faces.Count, brep.Edges.Count, brep.Vertices.Count, brep.Edges.Count(edge => edge.Valence == EdgeAdjacency.Naked))
            {
                IsSolid = brep.IsSolid,
                SourceGeometry = geometry is Brep ? null : geometry.ObjectType.ToString(),
            }),
        _ => new { },
    };

    private static object OfInstance(ModelObject item)
    {
        static double? IfAny(double total) => total > 0 ? total : null;
        var quantities = new Quantities([item], _ => "");
        var total = quantities.Groups.Single();
        return new
        {
            Block = item.Block?.Name,
            PartCount = item.Parts().Count(),
            Length = IfAny(total.CurveLength),
            Area = IfAny(total.SurfaceArea),
            Volume = IfAny(total.Volume),
            Unmeasured = quantities.Unmeasured is [var entry] ? entry.Reason : null,
        };
    }

    private static object OfCurve(Curve curve, Mass? enclosed) => new
    {
        Length = Measure.Length(curve),
        curve.IsClosed,
        curve.IsPeriodic,
        curve.Degree,
        curve.SpanCount,
        Domain = new[] { curve.Domain.T0, curve.Domain.T1 },
        StartPoint = curve.PointAtStart,
        EndPoint = curve.PointAtEnd,
        Area = enclosed?.Amount,
        enclosed?.Centroid,
    };

    private static int NakedEdges(Mesh mesh) =>
        Enumerable.Range(0, mesh.TopologyEdges.Count).Count(edge => mesh.TopologyEdges.GetConnectedFaces(edge).Length == 1);

    private static Body Measured(GeometryBase shape, bool solid, Body counts)
    {
        var area = Measure.Area(shape);
        var volume = solid ? Measure.Volume(shape) : (Mass?)null;
        return counts with { Area = area.Amount, AreaCentroid = area.Centroid, Volume = volume?.Amount, VolumeCentroid = volume?.Centroid };
    }

    private sealed record Arguments(
        Guid[]? ObjectIds = null, Where? Where = null, Guid? Id = null, string? Name = null, bool Selected = false);

    private sealed record Body(
        int FaceCount,
        int EdgeCount,
        int VertexCount,
        int NakedEdgeCount,
        bool? IsSolid = null,
        bool? IsClosed = null,
        double? Area = null,
        Point3d? AreaCentroid = null,
        double? Volume = null,
        Point3d? VolumeCentroid = null,
        string? SourceGeometry = null);
}
