using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Joins objects and takes them apart. An object that a command cannot use is left as it is.</summary>
internal static class AssemblyCommands
{
    [McpCommand("join_objects", Access.Write)]
    private static Made Join(JoinArguments arguments, IModel model, CommandContext context)
    {
        var (objects, damaged) = model.Choose(arguments.ObjectIds, arguments.Where, atLeast: 2).SortOutDamaged(atLeast: 2);
        var joined = (objects[0].StoredGeometry switch
        {
            Curve => JoinCurves(objects.ConvertAll(Inputs.AsCurve), model.Tolerance),
            Mesh => [JoinMeshes(objects)],
            _ => JoinBreps(objects.ConvertAll(Inputs.AsBrep), model.Tolerance),
        }).Where(whole => whole.Parts.Length > 1).ToList();
        if (joined.Count == 0)
        {
            throw Outputs.Nothing("No open ends or naked edges meet within the tolerance. Solids that overlap take boolean_union.");
        }

        List<Guid> ids = [.. joined.SelectMany(whole =>
            model.Supersede(
                [.. whole.Parts.Order().Select(index => objects[index])], [whole.Shape], arguments.Name, arguments.DeleteSources))];
        Guid[] unused = [.. Enumerable.Range(0, objects.Count)
            .Except(joined.SelectMany(whole => whole.Parts))
            .Select(index => objects[index].Id)];
        return context.Report(ids, "Joined.", unused, damaged);
    }

    [McpCommand("explode_objects", Access.Write)]
    private static Made Explode(ExplodeArguments arguments, IModel model, CommandContext context)
    {
        List<Guid> ids = [], unused = [];
        var (objects, damaged) = model.Choose(arguments.ObjectIds, arguments.Where).SortOutDamaged(defectOf: DefectOfPieces);
        foreach (var item in objects)
        {
            if (Parts(item) is { Count: > 1 } parts)
            {
                ids.AddRange(item.Naming(() => model.Supersede([item], parts, null, arguments.DeleteSources)));
            }
            else
            {
                unused.Add(item.Id);
            }
        }

        return ids.Count > 0
            ? context.Report(ids, "Exploded.", unused, damaged)
            : throw Outputs.Nothing("Only polylines, joined curves, extrusions and Breps of several faces have parts.");
    }

    // An invalid Brep whose faces are sound is taken, since taking it apart is how it is repaired.
    private static string? DefectOfPieces(ModelObject item) =>
        item is { Defect: not null, StoredGeometry: Brep or Extrusion } && Parts(item).TrueForAll(face => face.IsValid)
            ? null
            : item.Defect;

    private static List<GeometryBase> Parts(ModelObject item) => item.StoredGeometry switch
    {
        Curve => [.. Segments.Smooth(item.AsCurve())],
        Brep or Extrusion => [.. Shapes.AsBrep(item.StoredGeometry)?.Faces.Select(face => face.DuplicateFace(false)) ?? []],
        InstanceReferenceGeometry => throw CadException.Invalid($"{item} is a block instance. Give it to explode_blocks."),
        _ => [],
    };

    private static IEnumerable<Whole> JoinCurves(List<Curve> curves, double tolerance)
    {
        var joined = Curve.JoinCurves(curves, tolerance, false, out var key);
        return Enumerable.Range(0, curves.Count).Where(index => key[index] >= 0)
            .GroupBy(index => key[index]).Select(parts => new Whole(joined[parts.Key], [.. parts]));
    }

    private static Whole JoinMeshes(List<ModelObject> objects)
    {
        var mesh = new Mesh();
        mesh.Append(objects.Select(item => item.StoredGeometry as Mesh ?? throw item.IsNot("a mesh, as the first object is")));
        return new(mesh, [.. Enumerable.Range(0, objects.Count)]);
    }

    // Open Breps whose naked edges share a stretch are joined group by group, so that each result knows its sources.
    private static IEnumerable<Whole> JoinBreps(List<Brep> breps, double tolerance)
    {
        var rims = breps.SelectMany((brep, index) => brep.DuplicateEdgeCurves(true).Select(edge => (Edge: edge, Owner: index))).ToList();
        var groups = new DisjointSets(breps.Count);
        foreach (var (first, second) in BoxPairs.Near([.. rims.Select(rim => rim.Edge.GetBoundingBox(false))], tolerance))
        {
            var (one, other) = (rims[first], rims[second]);
            if (groups.Find(one.Owner) != groups.Find(other.Owner)
                && Kernel.Intersect(one.Edge, other.Edge, tolerance).Overlaps.Any(edge => Measure.Length(edge) > 10 * tolerance))
            {
                groups.Unite(one.Owner, other.Owner);
            }
        }

        return Enumerable.Range(0, breps.Count).GroupBy(groups.Find).Where(group => group.Count() > 1).Select(group =>
            Kernel.Join([.. group.Select(index => breps[index])], tolerance) is [var whole]
                ? new Whole(whole, [.. group])
                : throw Outputs.Nothing("More than two faces meet at an edge. Leave out the extra ones."));
    }

    private sealed record Whole(GeometryBase Shape, int[] Parts);

    private sealed record JoinArguments(Guid[]? ObjectIds = null, Where? Where = null, bool DeleteSources = true, string? Name = null);

    private sealed record ExplodeArguments(Guid[]? ObjectIds = null, Where? Where = null, bool DeleteSources = true);
}
