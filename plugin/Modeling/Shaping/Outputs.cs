using CadBridge.Core;
using Rhino.DocObjects;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>The reply of a command that makes objects.</summary>
/// <param name="UnusedIds">Inputs that played no part, and were left as they were.</param>
/// <param name="Skipped">Inputs that the command had to go on without, each with its reason.</param>
internal sealed record Made(
    bool Success, IReadOnlyList<RawJson> ResultIds, int Count, string? Cursor, Excerpt? UnusedIds, object? Skipped, string Message);

/// <summary>Stores what a command made, and reports it.</summary>
internal static class Outputs
{
    public static Made Report(
        this CommandContext context,
        IReadOnlyList<Guid> ids,
        string message,
        IEnumerable<Guid>? unused = null,
        List<LeftOut>? skipped = null)
    {
        skipped ??= [];
        var page = context.PageIds(ids);
        List<Guid> idle = [.. (unused ?? []).Union(skipped.Where(entry => !entry.Partly).Select(entry => entry.Id))];
        var note = (idle.Count > 0 ? $" Inputs not used and left as they were: {idle.Count}." : "")
            + (skipped.Count > 0 ? " The result is not complete: see skipped." : "");
        return new(true, page.Items, page.Total, page.Cursor, context.Unused(idle), LeftOut.Listed(skipped, context), message + note);
    }

    public static Excerpt? Unused(this CommandContext context, IReadOnlyList<Guid> ids) => ids.Count > 0 ? context.FirstIds(ids) : null;

    /// <summary>Adds new shapes on the named or the current layer. No shape at all is a failure, explained by the advice.</summary>
    public static List<Guid> AddAll(this IModel model, IEnumerable<GeometryBase> shapes, string? name, string? layer, string advice)
    {
        var attributes = model.NewAttributes(name, layer);
        List<Guid> ids = [.. shapes.Select(shape => model.Add(shape, attributes))];
        return ids.Count > 0 ? ids : throw Nothing(advice);
    }

    /// <summary>Adds shapes that stand for a source, with its layer, name, colour, material and user text.</summary>
    /// <param name="replacing">Whether the source goes, so that the shapes take its place in its groups too.</param>
    public static List<Guid> AddLike(this IModel model, ModelObject source, IEnumerable<GeometryBase> shapes, string? name, bool replacing)
    {
        var attributes = replacing ? source.Attributes : source.DetachedAttributes();
        if (!string.IsNullOrEmpty(name))
        {
            attributes.Rename(name);
        }

        return [.. shapes.Select(shape => model.Add(shape.WithUserDataOf(source.StoredGeometry), attributes))];
    }

    /// <summary>Adds a transformed copy of an object or a block member. A failure names the source.</summary>
    public static Guid AddCopy(this IModel model, ModelObject source, Transform transform, ObjectAttributes attributes) =>
        source.Naming(() =>
        {
            using var placed = Transforms.Apply(source.Sound().StoredGeometry, transform);
            return model.Add(placed, attributes);
        });

    /// <summary>Attributes for a copy, which joins none of the original's groups and is not locked.</summary>
    public static ObjectAttributes DetachedAttributes(this ModelObject source)
    {
        var attributes = source.Attributes;
        attributes.RemoveFromAllGroups();
        attributes.Mode = source.Locked ? ObjectMode.Normal : attributes.Mode;
        return attributes;
    }

    /// <summary>Adds shapes that stand for several sources, like the first of them, and deletes the sources if asked to.</summary>
    public static List<Guid> Supersede(
        this IModel model, IReadOnlyList<ModelObject> sources, IEnumerable<GeometryBase> shapes, string? name, bool delete)
    {
        var ids = model.AddLike(sources[0], shapes, name, delete);
        foreach (var source in delete ? sources : [])
        {
            model.Delete(source.Id);
        }

        return ids;
    }

    /// <summary>Gives an object a new shape under the same id.</summary>
    public static Guid Reshape(this IModel model, ModelObject target, GeometryBase shape)
    {
        model.Replace(target.Id, shape.WithUserDataOf(target.StoredGeometry));
        return target.Id;
    }

    public static CadException Nothing(string advice) => new(Codes.GeometryFailed, $"The operation gave no geometry. {advice}");
}
