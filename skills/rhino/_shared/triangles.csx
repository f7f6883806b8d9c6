IEnumerable<Point3d[]> TrianglesOf(Mesh source)
{
    var vertices = source.Vertices.ToPoint3dArray();
    foreach (var face in source.Faces)
    {
        var (a, b, c, d) = (vertices[face.A], vertices[face.B], vertices[face.C], vertices[face.D]);

        // One diagonal of a concave quad runs outside it.
        if (face.IsQuad && Vector3d.CrossProduct(b - a, c - a) * Vector3d.CrossProduct(c - a, d - a) < 0) (a, b, c, d) = (b, c, d, a);
        yield return new[] { a, b, c };
        if (face.IsQuad) yield return new[] { a, c, d };
    }
}
