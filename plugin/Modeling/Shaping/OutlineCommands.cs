using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

internal static class OutlineCommands
{
    [McpCommand("boolean_curves", Access.Write)]
    private static Made Combine(Arguments arguments, IModel model, CommandContext context)
    {
        var subtracted = model.ChooseOrNull(
            arguments.SubtractIds, arguments.SubtractWhere, arguments: ("subtract_ids", "subtract_where")) ?? [];
        var added = model.Choose(arguments.ObjectIds, arguments.Where, atLeast: subtracted.Count > 0 ? 1 : 2);
        if (added.IntersectBy(subtracted.Ids(), item => item.Id).FirstOrDefault() is { } both)
        {
            throw CadException.Invalid($"{both} is both united and subtracted. Leave it out of one of the two.");
        }

        var plane = PlaneOf(added[0], model.Tolerance);
        Curve Outline(ModelObject item) => PlaneOf(item, model.Tolerance).IsValid && item.AsCurve().IsInPlane(plane, model.Tolerance)
            ? item.AsCurve()
            : throw item.IsNot($"in the plane of {added[0]}");
        var loops = CurveBooleans.Combine(added.ConvertAll(Outline), subtracted.ConvertAll(Outline), plane, model.Tolerance);
        if (loops.Count == 0)
        {
            throw Outputs.Nothing("The curves to subtract cover all the others.");
        }

        var areas = loops.ConvertAll(loop => Measure.Swept(loop, loop.PointAtStart, plane.Normal).Amount);
        var holes = areas.Count(area => area < 0);
        var ordered = loops.Zip(areas).OrderByDescending(loop => loop.Second > 0).ThenByDescending(loop => Math.Abs(loop.Second));
        return context.Report(
            model.Supersede([.. added, .. subtracted], ordered.Select(loop => loop.First), arguments.Name, arguments.DeleteSources),
            FormattableString.Invariant($"Made {loops.Count - holes} outline(s), then {holes} hole(s). Area: {areas.Sum()}."));
    }

    private static Plane PlaneOf(ModelObject item, double tolerance) =>
        Measure.Enclosed(item.AsCurve(), tolerance) is not null
            ? PlanarLoops.PlaneOf(item.AsCurve(), tolerance)!.Value
            : throw item.IsNot("closed, flat and clear of itself");

    private sealed record Arguments(
        Guid[]? ObjectIds = null,
        Where? Where = null,
        Guid[]? SubtractIds = null,
        Where? SubtractWhere = null,
        bool DeleteSources = true,
        string? Name = null);
}
