// What defines a shape: Structure must be equal, and each point must lie within the tolerance of its twin.
record Shape(string Structure, Point3d[] Points);

string Digits(IEnumerable<double> numbers) =>
    string.Join(" ", numbers.Select(number => (Math.Round(number, 8) + 0.0).ToString(System.Globalization.CultureInfo.InvariantCulture)));

string KnotDigits(IEnumerable<double> knots, Interval domain) => Digits(knots.Select(domain.NormalizedParameterAt));

Shape Joined(string kind, IEnumerable<Shape> shapes)
{
    var all = shapes.ToList();
    return new(kind + string.Join("|", all.Select(shape => shape.Structure)), all.SelectMany(shape => shape.Points).ToArray());
}

Shape ShapeOf(GeometryBase geometry) => geometry switch
{
    ClippingPlaneSurface => null,
    Rhino.Geometry.Point point => new("point", new[] { point.Location }),
    NurbsCurve curve => new(
        $"curve {curve.Degree} {KnotDigits(curve.Knots, curve.Domain)} {Digits(curve.Points.Select(point => point.Weight))}",
        curve.Points.Select(point => point.Location).ToArray()),
    Curve curve => ShapeOf(curve.ToNurbsCurve()),
    Extrusion extrusion => ShapeOf(extrusion.ToBrep()),
    NurbsSurface surface => new(
        $"surface {KnotDigits(surface.KnotsU, surface.Domain(0))} {KnotDigits(surface.KnotsV, surface.Domain(1))} "
            + $"{Digits(surface.Points.Select(point => point.Weight))}",
        surface.Points.Select(point => point.Location).ToArray()),
    Surface surface => ShapeOf(surface.ToNurbsSurface()),
    Brep brep => Joined("brep",
        brep.Faces.Select(face => ShapeOf(face.ToNurbsSurface())).Concat(brep.Edges.Select(edge => ShapeOf(edge.ToNurbsCurve())))),
    Mesh mesh => new("mesh " + string.Join(" ", mesh.Faces.Select(face => (face.A, face.B, face.C, face.D))),
        mesh.Vertices.ToPoint3dArray()),
    InstanceReferenceGeometry { Xform: var x } instance => new(
        $"block {instance.ParentIdefId} {Digits(new[] { x.M00, x.M01, x.M02, x.M10, x.M11, x.M12, x.M20, x.M21, x.M22 })}",
        new[] { x * Point3d.Origin }),

    // Too much defines these to compare them piece by piece, so only an exact copy is a twin. Their stored form lacks the style.
    AnnotationBase or Hatch or TextDot => new(
        $"stored {(geometry as AnnotationBase)?.DimensionStyleId} {(geometry as Hatch)?.PatternIndex} "
            + geometry.ToJSON(new Rhino.FileIO.SerializationOptions { WriteUserData = false }),
        new[] { geometry is AnnotationBase note ? note.Plane.Origin : geometry.GetBoundingBox(false).Center }),
    _ => null,
};

// Sets of objects with the same label and shape, each in the model's order. A curve may run either way.
List<List<ModelObject>> DuplicateSets(IEnumerable<ModelObject> source, double within, Func<ModelObject, string> labelOf)
{
    var sets = new List<List<ModelObject>>();
    var buckets = new Dictionary<(string, double), List<(Shape Shape, List<ModelObject> Set)>>();
    foreach (var item in source)
    {
        var geometry = item.Geometry;
        if (item.Defect != null || ShapeOf(geometry) is not { } shape) continue;
        var forms = geometry is Curve curve && curve.Reverse() ? new[] { shape, ShapeOf(curve) } : new[] { shape };

        // Twins fall in the same or the next bucket, so only a few shapes are ever compared.
        var box = new BoundingBox(shape.Points);
        var blend = box.Min.X * 0.31 + box.Min.Y * 0.23 + box.Min.Z * 0.19 + box.Max.X * 0.13 + box.Max.Y * 0.0911 + box.Max.Z * 0.0473;
        var (label, bucket) = (labelOf(item), Math.Floor(blend / within));
        var set = new[] { bucket, bucket - 1, bucket + 1 }
            .SelectMany(near => buckets.GetValueOrDefault((label, near)) ?? new())
            .FirstOrDefault(known => forms.Any(form => form.Structure == known.Shape.Structure
                && form.Points.Length == known.Shape.Points.Length
                && form.Points.Zip(known.Shape.Points).All(pair => pair.First.DistanceTo(pair.Second) <= within))).Set;
        if (set == null)
        {
            sets.Add(set = new());
            buckets.TryAdd((label, bucket), new());
            buckets[(label, bucket)].Add((shape, set));
        }
        set.Add(item);
    }
    return sets.Where(set => set.Count > 1).ToList();
}
