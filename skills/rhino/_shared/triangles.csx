IEnumerable<Point3d[]> TrianglesOf(Mesh source)
{
    var vertices = source.Vertices.ToPoint3dArray();
    foreach (var face in source.Faces)
    {
        yield return new[] { vertices[face.A], vertices[face.B], vertices[face.C] };
        if (face.IsQuad) yield return new[] { vertices[face.A], vertices[face.C], vertices[face.D] };
    }
}
