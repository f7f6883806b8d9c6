using CadBridge.Modeling;
using Rhino.Geometry;

namespace CadBridge.Live;

internal static class BooleanCommands
{
    [McpCommand("boolean_union", Access.Write)]
    private static object Union(SetArguments arguments, IModel model, CommandContext context)
    {
        var booleans = new Booleans(model, context.Cancellation);
        var steps = booleans.Union(arguments.ObjectIds, breps => Brep.CreateBooleanUnion(Outward(breps), model.Tolerance));
        return booleans.Finish(context, steps, arguments.ObjectIds, arguments.Name, arguments.DeleteSources, arguments.DryRun);
    }

    [McpCommand("boolean_difference", Access.Write)]
    private static object Difference(DifferenceArguments arguments, IModel model, CommandContext context)
    {
        var booleans = new Booleans(model, context.Cancellation);
        var steps = booleans.Difference(
            arguments.BaseId,
            arguments.SubtractIds,
            breps => Brep.CreateBooleanDifference(Outward(breps[..1]), Outward(breps[1..]), model.Tolerance));
        return booleans.Finish(context, steps, arguments.SubtractIds, arguments.Name, arguments.DeleteSources, arguments.DryRun);
    }

    [McpCommand("boolean_intersection", Access.Write)]
    private static object Intersection(SetArguments arguments, IModel model, CommandContext context)
    {
        var booleans = new Booleans(model, context.Cancellation);
        var steps = booleans.Intersection(
            arguments.ObjectIds, (common, next) => Brep.CreateBooleanIntersection(Outward(common), Outward([next]), model.Tolerance));
        return booleans.Finish(context, steps, arguments.ObjectIds, arguments.Name, arguments.DeleteSources, arguments.DryRun);
    }

    private static Brep[] Outward(Brep[] breps) => [.. breps.Select(Kernel.FacingOutward)];

    private sealed record SetArguments(Guid[] ObjectIds, bool DeleteSources = true, string? Name = null, bool DryRun = false);

    private sealed record DifferenceArguments(
        Guid BaseId, Guid[] SubtractIds, bool DeleteSources = true, string? Name = null, bool DryRun = false);
}
