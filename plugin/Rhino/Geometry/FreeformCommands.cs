using CadBridge.Modeling;
using Rhino;
using Rhino.Geometry;

namespace CadBridge.Live;

/// <summary>Modelling that openNURBS has no part of.</summary>
internal static class FreeformCommands
{
    [McpCommand("sweep1", Access.Write)]
    private static Made Sweep(SweepArguments arguments, IModel model, CommandContext context)
    {
        var rail = model.GetCurve(arguments.RailId);
        if (arguments.Closed && !rail.IsClosed)
        {
            throw CadException.Invalid("A closed sweep takes a closed rail.");
        }

        var sweep = new SweepOneRail
        {
            ClosedSweep = arguments.Closed,
            SweepTolerance = model.Tolerance,
            AngleToleranceRadians = Kernel.AngleTolerance(model),
        };

        // Keeping profiles upright has no meaning on a rail that is itself upright.
        if (Segments.Breaks(rail).All(t => rail.TangentAt(t).IsParallelTo(Vector3d.ZAxis) == 0))
        {
            sweep.SetToRoadlikeTop();
        }

        var profiles = model.SweepSections(arguments.ProfileIds, arguments.ProfileWhere, arguments.RailId);
        var breps = (sweep.PerformSweep(rail, profiles.Select(Inputs.AsCurve)) ?? []).Select(brep =>
            !arguments.CapPlanarEnds || brep.IsSolid ? brep
            : Kernel.Cap(brep, model.Tolerance)
                ?? throw Outputs.Nothing("The ends cannot be capped. Use closed planar profiles, or leave out cap_planar_ends."));
        return context.Report(
            model.AddAll(breps, arguments.Name, arguments.Layer, "Place the profiles across the rail, in order."), "Swept the profiles.");
    }

    [McpCommand("project_curve", Access.Write)]
    private static Made Project(ProjectArguments arguments, IModel model, CommandContext context)
    {
        var curve = model.GetCurve(arguments.CurveId);
        var direction = Inputs.Unit(arguments.Direction, "direction");
        var (targets, damaged) = model.Choose(
            arguments.TargetIds, arguments.TargetWhere, arguments: ("target_ids", "target_where"), besides: arguments.CurveId)
            .SortOutDamaged();
        var projected = targets.ConvertAll(Inputs.AsBrepOrMesh).SelectMany(target => (target is Mesh mesh
            ? Curve.ProjectToMesh(curve, mesh, direction, model.Tolerance)
            : Curve.ProjectToBrep(curve, (Brep)target, direction, model.Tolerance)) ?? []);
        return context.Report(
            model.AddAll(projected, arguments.Name, arguments.Layer, "The curve misses the targets in that direction."),
            "Projected the curve.",
            skipped: damaged);
    }

    [McpCommand("fillet_edges", Access.Write)]
    private static Made FilletEdges(FilletArguments arguments, IModel model, CommandContext context)
    {
        var target = model.Get(arguments.Id);
        var brep = target.AsBrep();
        int[] edges = [.. arguments.EdgeIndices?.Distinct() ?? brep.Edges
            .Where(edge => edge.Valence == EdgeAdjacency.Interior && !edge.IsSmoothManifoldEdge(Kernel.AngleTolerance(model)))
            .Select(edge => edge.EdgeIndex)];
        if (edges.Length == 0 || edges.Any(edge => edge < 0 || edge >= brep.Edges.Count))
        {
            throw CadException.Invalid(
                FormattableString.Invariant($"Give sharp edges between two faces, numbered from 0 to {brep.Edges.Count - 1}."));
        }

        double[] radii = [.. Enumerable.Repeat(model.Size(arguments.Radius, "radius"), edges.Length)];
        var blend = arguments.Chamfer ? BlendType.Chamfer : BlendType.Fillet;
        return Brep.CreateFilletEdges(brep, edges, radii, radii, blend, RailType.RollingBall, model.Tolerance) is [var rounded]
            && rounded.IsSolid == brep.IsSolid
            ? context.Report([model.Reshape(target, rounded)], "Blended the edges.")
            : throw Outputs.Nothing("Use a smaller radius, or fewer edges.");
    }

    private sealed record SweepArguments(
        Guid RailId,
        Guid[]? ProfileIds = null,
        Where? ProfileWhere = null,
        bool Closed = false,
        bool CapPlanarEnds = false,
        string? Name = null,
        string? Layer = null);

    private sealed record ProjectArguments(
        Guid CurveId, Vector3d Direction, Guid[]? TargetIds = null, Where? TargetWhere = null, string? Name = null, string? Layer = null);

    private sealed record FilletArguments(Guid Id, double Radius, int[]? EdgeIndices = null, bool Chamfer = false);
}
