using CadBridge.Modeling;
using Rhino.Geometry;

namespace CadBridge.Live;

internal static class BooleanCommands
{
    [McpCommand("boolean_union", Access.Write)]
    private static object Union(SetArguments arguments, IModel model, CommandContext context)
    {
        var booleans = new Booleans(model, context.Cancellation);
        var ids = model.Choose(arguments.ObjectIds, arguments.Where, atLeast: 2).Ids();
        var steps = booleans.Union(ids, breps => Brep.CreateBooleanUnion(Outward(breps), model.Tolerance));
        return booleans.Finish(context, steps, ids, arguments.Name, arguments.DeleteSources, arguments.DryRun);
    }

    [McpCommand("boolean_difference", Access.Write)]
    private static object Difference(DifferenceArguments arguments, IModel model, CommandContext context)
    {
        var booleans = new Booleans(model, context.Cancellation);
        var cutters = model.Choose(
            arguments.SubtractIds, arguments.SubtractWhere, arguments: ("subtract_ids", "subtract_where"), besides: arguments.BaseId).Ids();
        var steps = booleans.Difference(
            arguments.BaseId,
            cutters,
            breps => Brep.CreateBooleanDifference(Outward(breps[..1]), Outward(breps[1..]), model.Tolerance));
        return booleans.Finish(context, steps, cutters, arguments.Name, arguments.DeleteSources, arguments.DryRun);
    }

    [McpCommand("boolean_intersection", Access.Write)]
    private static object Intersection(SetArguments arguments, IModel model, CommandContext context)
    {
        var booleans = new Booleans(model, context.Cancellation);
        var ids = model.Choose(arguments.ObjectIds, arguments.Where, atLeast: 2).Ids();
        var steps = booleans.Intersection(
            ids, (common, next) => Brep.CreateBooleanIntersection(Outward(common), Outward([next]), model.Tolerance));
        return booleans.Finish(context, steps, ids, arguments.Name, arguments.DeleteSources, arguments.DryRun);
    }

    private static Brep[] Outward(Brep[] breps) => [.. breps.Select(Kernel.FacingOutward)];

    private sealed record SetArguments(
        Guid[]? ObjectIds = null, Where? Where = null, bool DeleteSources = true, string? Name = null, bool DryRun = false);

    private sealed record DifferenceArguments(
        Guid BaseId,
        Guid[]? SubtractIds = null,
        Where? SubtractWhere = null,
        bool DeleteSources = true,
        string? Name = null,
        bool DryRun = false);
}
