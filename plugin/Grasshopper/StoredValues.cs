using System.Drawing;
using Grasshopper.Kernel;
using Grasshopper.Kernel.Data;
using Grasshopper.Kernel.Types;
using Rhino.Geometry;

namespace CadBridge.LiveCanvas;

/// <summary>The persistent data of an input, which Grasshopper exposes only through a generic class.</summary>
/// <param name="Remember">Returns what puts the present data into a port, which by then may be a copy of this one.</param>
internal sealed record StoredValues(ValueKind Kind, Action<IReadOnlyList<object>> Store, Func<Action<IGH_Param>> Remember)
{
    public static StoredValues? Of(IGH_Param port) => port switch
    {
        GH_PersistentParam<IGH_Goo> typed => Of(ValueKind.Generic, typed),
        GH_PersistentParam<GH_Number> typed => Of(ValueKind.Number, typed),
        GH_PersistentParam<GH_Integer> typed => Of(ValueKind.WholeNumber, typed),
        GH_PersistentParam<GH_Boolean> typed => Of(ValueKind.Boolean, typed),
        GH_PersistentParam<GH_String> typed => Of(ValueKind.Text, typed),
        GH_PersistentParam<GH_Colour> typed => Of(ValueKind.Colour, typed),
        GH_PersistentParam<GH_Interval> typed => Of(ValueKind.Domain, typed),
        GH_PersistentParam<GH_Point> typed => Of(ValueKind.Point, typed),
        GH_PersistentParam<GH_Vector> typed => Of(ValueKind.Vector, typed),
        GH_PersistentParam<GH_Plane> typed => Of(ValueKind.Plane, typed),
        GH_PersistentParam<GH_Curve> typed => Of(ValueKind.Curve, typed),
        GH_PersistentParam<GH_Surface> typed => Of(ValueKind.Surface, typed),
        GH_PersistentParam<GH_Brep> typed => Of(ValueKind.Brep, typed),
        GH_PersistentParam<GH_Mesh> typed => Of(ValueKind.Mesh, typed),
        GH_PersistentParam<GH_SubD> typed => Of(ValueKind.SubD, typed),
        GH_PersistentParam<IGH_GeometricGoo> typed => Of(ValueKind.Geometry, typed),
        _ => null,
    };

    private static StoredValues Of<T>(ValueKind kind, GH_PersistentParam<T> port)
        where T : class, IGH_Goo
    {
        static void Fill(GH_PersistentParam<T> target, Action<GH_Structure<T>> add)
        {
            target.PersistentData.Clear();
            add(target.PersistentData);
            target.OnObjectChanged(GH_ObjectEventType.PersistentData);
        }

        Action<IGH_Param> Remember()
        {
            var kept = port.PersistentData.ShallowDuplicate();
            return target => Fill((GH_PersistentParam<T>)target, tree => tree.MergeStructure(kept));
        }

        return new(kind, values => Fill(port, tree => tree.AppendRange(values.Select(Wrap).Cast<T>(), new GH_Path(0))), Remember);
    }

    private static IGH_Goo Wrap(object value) => value switch
    {
        double number => new GH_Number(number),
        int whole => new GH_Integer(whole),
        bool flag => new GH_Boolean(flag),
        string text => new GH_String(text),
        Color colour => new GH_Colour(colour),
        DomainValue domain => new GH_Interval(new Interval(domain.Start, domain.End)),
        PointValue point => new GH_Point(new Point3d(Vector(point.At))),
        VectorValue vector => new GH_Vector(Vector(vector.Along)),
        PlaneValue plane => new GH_Plane(new Plane(new Point3d(Vector(plane.Origin)), Vector(plane.XAxis), Vector(plane.YAxis))),
        RhinoReference { As: ValueKind.Point } link => new GH_Point(link.Id),
        RhinoReference { As: ValueKind.Curve } link => new GH_Curve(link.Id),
        RhinoReference { As: ValueKind.Surface } link => new GH_Surface(link.Id),
        RhinoReference { As: ValueKind.Brep } link => new GH_Brep(link.Id),
        RhinoReference { As: ValueKind.Mesh } link => new GH_Mesh(link.Id),
        RhinoReference { As: ValueKind.SubD } link => new GH_SubD(link.Id),
        _ => throw new ArgumentException($"An input cannot store {value}.", nameof(value)),
    };

    private static Vector3d Vector(Xyz value) => new(value.X, value.Y, value.Z);
}
