using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

internal static class SectionCommands
{
    private const int MaxLoopsListed = 100;

    [McpCommand("section_profile", Access.Read)]
    private static object Profile(ProfileArguments arguments, IModel model, CommandContext context)
    {
        var objects = model.Targets(arguments.Id, arguments.Name, arguments.ObjectIds, arguments.Selected, arguments.Where);
        var targets = new SectionTargets(objects, model, context);
        return arguments switch
        {
            { Plane: { } plane, Profile: null } => AtPlane(targets, plane.ToPlane(), listsMisses: arguments.Where is null, context),
            { Plane: null, Profile: { } series } => Along(targets, series),
            _ => throw CadException.Invalid("Give exactly one of plane and profile."),
        };
    }

    [McpCommand("create_section_curves", Access.Write)]
    private static Made CreateCurves(CurvesArguments arguments, IModel model, CommandContext context)
    {
        var targets = new SectionTargets(model.Choose(arguments.ObjectIds, arguments.Where), model, context);
        var curves = targets.Curves(arguments.Plane.ToPlane(), arguments.Partial);
        return context.Report(
            model.AddAll(curves, arguments.Name, arguments.Layer, "The plane misses the objects."),
            "Made the section curves." + (targets.WithoutFaces > 0 ? $" {targets.WithoutFaces} object(s) have no faces to cut." : ""),
            skipped: targets.Skipped);
    }

    private static object AtPlane(SectionTargets targets, Plane plane, bool listsMisses, CommandContext context)
    {
        var cuts = targets.Cut(plane);
        var listed = cuts.Where(cut => listsMisses || cut.Loops.Count > 0);
        var page = context.Spool.FirstPage([.. listed.Select(cut => context.Json.Serialize(new
        {
            cut.Item.Id,
            cut.Item.Name,
            Type = cut.Item.Kind,
            SectionArea = cut.Area,
            LoopCount = cut.Loops.Count,
            Loops = cut.Loops.Take(MaxLoopsListed).Select(loop => Describe(loop, context)),
            Cursor = cut.Loops.Count > MaxLoopsListed
                ? context.Spool.Keep(cut.Loops.ConvertAll(loop => Describe(loop, context)), MaxLoopsListed)
                : null,
        }))]);
        return new
        {
            Mode = "plane",
            ObjectCount = cuts.Count,
            Plane = new { plane.Origin, plane.Normal },
            TotalSectionArea = cuts.Sum(cut => cut.Area),
            TotalLoopCount = cuts.Sum(cut => cut.Loops.Count),
            Profiles = page.Items,
            page.Cursor,
            WithoutFaces = targets.WithoutFaces > 0 ? targets.WithoutFaces : (int?)null,
            Unmeasured = targets.Unmeasured(),
        };
    }

    private static RawJson Describe(SectionLoop loop, CommandContext context) => context.Json.Serialize(new
    {
        Closed = loop.Curve.IsClosed,
        Perimeter = Measure.Length(loop.Curve),
        Area = loop.Enclosed?.Amount ?? (object)RawJson.Null,
        Centroid = loop.Enclosed?.Centroid ?? (object)RawJson.Null,
        loop.IsHole,
    });

    private static object Along(SectionTargets targets, Series series)
    {
        var box = Inputs.BoxOf(targets.Objects);
        var range = new Interval(series.Start ?? box.Min[(int)series.Axis], series.End ?? box.Max[(int)series.Axis]);
        if (series.Count is < 2 or > 100 || range.Length == 0)
        {
            throw CadException.Invalid("A profile takes a count from 2 to 100, along an axis on which its start and end differ.");
        }

        return new
        {
            Mode = "profile",
            ObjectCount = targets.Objects.Count(),
            Axis = series.Axis.ToString(),
            series.Count,
            Sections = Enumerable.Range(0, series.Count).Select(index =>
            {
                var position = range.T0 + (range.Length * (index + 0.5) / series.Count);
                var cuts = targets.Cut(new CuttingPlane(series.Axis, position).ToPlane());
                return new
                {
                    Position = position,
                    TotalSectionArea = cuts.Sum(cut => cut.Area),
                    LoopCount = cuts.Sum(cut => cut.Loops.Count),
                };
            }).ToList(),
            WithoutFaces = targets.WithoutFaces > 0 ? targets.WithoutFaces : (int?)null,
            Unmeasured = targets.Unmeasured(),
        };
    }

    private sealed record ProfileArguments(
        Guid[]? ObjectIds = null,
        Where? Where = null,
        Guid? Id = null,
        string? Name = null,
        bool Selected = false,
        CuttingPlane? Plane = null,
        Series? Profile = null);

    private sealed record CurvesArguments(
        CuttingPlane Plane, Guid[]? ObjectIds = null, Where? Where = null, string? Name = null, string? Layer = null, bool Partial = false);

    private sealed record Series(WorldAxis Axis, int Count, double? Start = null, double? End = null);
}
