using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Turns arguments into geometry, or says what is wrong with them. The geometry is the model's own: read it only.</summary>
internal static class Inputs
{
    /// <summary>Each object once, in the order given.</summary>
    public static List<ModelObject> GetAll(this IModel model, IEnumerable<Guid> ids, int atLeast = 1)
    {
        List<ModelObject> objects = [.. ids.Distinct().Select(model.Get)];
        return objects.Count >= atLeast
            ? objects
            : throw CadException.Invalid(
                FormattableString.Invariant($"Give the ids of at least {atLeast} different objects, not {objects.Count}."));
    }

    public static Curve GetCurve(this IModel model, Guid id) => model.Get(id).AsCurve();

    public static Curve AsCurve(this ModelObject item) => item.Sound().StoredGeometry as Curve ?? throw item.IsNot("a curve");

    public static Brep AsBrep(this ModelObject item) =>
        item.Sound().StoredGeometry is not Hatch && Shapes.AsBrep(item.StoredGeometry) is { } brep
            ? brep
            : throw item.IsNot("a Brep, extrusion or surface");

    public static GeometryBase AsBrepOrMesh(this ModelObject item) =>
        item.Sound().StoredGeometry as Mesh
            ?? (GeometryBase?)Shapes.AsBrep(item.StoredGeometry)
            ?? throw item.IsNot("a Brep, extrusion, surface or mesh");

    /// <summary>Does work on one object of several. A failure names it.</summary>
    public static T Naming<T>(this ModelObject item, Func<T> work)
    {
        try
        {
            return work();
        }
        catch (CadException failure) when (!failure.Message.Contains(item.Id.ToString(), StringComparison.Ordinal))
        {
            throw failure.At(item.ToString());
        }
    }

    public static void Naming(this ModelObject item, Action work) => item.Naming(() =>
    {
        work();
        return true;
    });

    public static CadException IsNot(this ModelObject item, string wanted) =>
        CadException.Invalid($"{item} is not {wanted}. Leave it out, or give another id.");

    public static BoundingBox BoxOf(IEnumerable<ModelObject> objects) =>
        objects.Select(item => item.BoundingBox).Aggregate(BoundingBox.Empty, BoundingBox.Union);

    public static Vector3d Unit(Vector3d vector, string argument) =>
        vector.Unitize() ? vector : throw CadException.Invalid($"{argument} has no length. Give a direction, such as [0, 0, 1].");

    public static double Size(this IModel model, double value, string argument) => value > model.Tolerance
        ? value
        : throw CadException.Invalid(
            FormattableString.Invariant($"{argument} must be larger than the document's tolerance of {model.Tolerance}."));
}
