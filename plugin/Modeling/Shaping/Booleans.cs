using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>One boolean operation, worked out but not yet stored. The result takes the attributes of the first source.</summary>
internal sealed record BooleanStep(IReadOnlyList<ModelObject> Sources, IReadOnlyList<Brep> Results);

/// <summary>Which operands a boolean operation uses, and what becomes of them. The solid modelling itself is passed in.</summary>
internal sealed class Booleans(IModel model, CancellationToken cancellation)
{
    private readonly Clashes clashes = new(model.Tolerance);

    /// <summary>Operands that meet are united, group by group. One that meets no other is left alone.</summary>
    public List<BooleanStep> Union(Guid[] ids, Func<Brep[], Brep[]?> unite)
    {
        var operands = Operands(ids);
        var groups = new DisjointSets(operands.Count);
        foreach (var (first, second) in BoxPairs.Near([.. operands.Select(item => item.BoundingBox)], model.Tolerance))
        {
            if (groups.Find(first) != groups.Find(second) && Meet(operands[first], operands[second]) != Contact.Apart)
            {
                groups.Unite(first, second);
            }
        }

        List<BooleanStep> steps = [.. Enumerable.Range(0, operands.Count).GroupBy(groups.Find, index => operands[index])
            .Where(group => group.Count() > 1).Select(group => Step([.. group], unite))];
        return steps.Count > 0 ? steps : throw Outputs.Nothing("No two of the objects meet. Check where they are with measure_objects.");
    }

    /// <summary>A cutter that does not reach into the base is left alone.</summary>
    public List<BooleanStep> Difference(Guid baseId, Guid[] cutterIds, Func<Brep[], Brep[]?> subtract)
    {
        if (cutterIds.Contains(baseId))
        {
            throw CadException.Invalid("The base is among subtract_ids, which would leave nothing. Take it out.");
        }

        var operands = Operands([baseId, .. cutterIds]);
        List<ModelObject> cutters = [.. operands.Skip(1).Where(cutter => Meet(operands[0], cutter) == Contact.Overlapping)];
        return cutters.Count > 0
            ? [Step([operands[0], .. cutters], subtract)]
            : throw Outputs.Nothing("No cutter reaches into the base. Check where they are with measure_objects.");
    }

    /// <summary>The volume common to all, taken one operand at a time.</summary>
    public List<BooleanStep> Intersection(Guid[] ids, Func<Brep[], Brep, Brep[]?> intersect) =>
        [Step(
            Operands(ids),
            breps =>
                breps.Skip(1)
                    .Aggregate<Brep, Brep[]?>([breps[0]], (common, next) => common is { Length: > 0 } ? intersect(common, next) : common))];

    public List<Guid> Store(List<BooleanStep> steps, string? name, bool deleteSources) =>
        [.. steps.SelectMany(step => model.Supersede(step.Sources, step.Results, name, deleteSources))];

    /// <summary>The command's reply, after storing the results unless it is a dry run.</summary>
    public object Finish(CommandContext context, List<BooleanStep> steps, Guid[] ids, string? name, bool deleteSources, bool dryRun)
    {
        Guid[] unused = [.. ids.Except(steps.SelectMany(step => step.Sources).Select(source => source.Id))];
        if (dryRun)
        {
            var page = context.Spool.FirstPage([.. steps.SelectMany(step => step.Results)
                .Select(brep => context.Json.Serialize(Describe(brep)))]);
            return new
            {
                Success = true,
                Results = page.Items,
                Count = page.Total,
                page.Cursor,
                UnusedIds = context.Unused(unused),
                Message = "Dry run: nothing changed.",
            };
        }

        return context.Report(
            Store(steps, name, deleteSources), deleteSources ? "The sources that were used are deleted." : "The sources are kept.", unused);
    }

    private static object Describe(Brep brep) => new
    {
        brep.IsSolid,
        FaceCount = brep.Faces.Count,
        Volume = brep.IsSolid ? Measure.Volume(brep).Amount : (double?)null,
        Area = Measure.Area(brep).Amount,
        BoundingBox = Bounds.Of(brep).Box,
    };

    private static BooleanStep Step(List<ModelObject> sources, Func<Brep[], Brep[]?> operate)
    {
        Brep[] breps = [.. sources.Select(Inputs.AsBrep)];
        var results = operate(breps) switch
        {
            null => throw Outputs.Nothing(
                "Rhino could not intersect the objects. Faces that coincide are the usual cause: let one object run past the other."),
            [] =>
                throw Outputs.Nothing("Nothing would be left, or one object lies wholly inside another. Check them with measure_objects."),
            var some => some,
        };
        return breps.All(brep => brep.IsSolid) && !results.All(brep => brep.IsSolid)
            ? throw new CadException(
                Codes.GeometryFailed, "The closed solids gave an open result, so nothing was changed. Let one object run past the other.")
            : new(sources, results);
    }

    private List<ModelObject> Operands(Guid[] ids)
    {
        var operands = model.GetAll(ids, atLeast: 2);
        operands.ForEach(operand => operand.AsBrep());
        return operands;
    }

    private Contact Meet(ModelObject first, ModelObject second)
    {
        cancellation.ThrowIfCancellationRequested();

        // Where the contact is undecided, the operation itself will tell.
        return clashes.Between(first, second).Contact is var contact and not Contact.Undecided ? contact : Contact.Overlapping;
    }
}
