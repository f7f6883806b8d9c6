using CadBridge.Modeling;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>Meshes a Brep with flat faces on its own vertices, by clipping ears, so that a closed Brep gives a closed mesh.</summary>
internal static class FlatMesher
{
    public static Mesh Mesh(Brep brep)
    {
        var mesh = new Mesh();
        mesh.Vertices.UseDoublePrecisionVertices = true;
        foreach (var face in brep.Faces)
        {
            if (face.Loops.Count > 1 || face.OuterLoop.Trims.Any(trim => trim.Edge is not { } edge || !edge.IsLinear(1e-10)))
            {
                throw Kernel.NeedsLive("Meshing a face with a hole or a kinked edge");
            }

            Point3d[] corners = [.. face.OuterLoop.Trims.Select(trim => trim.StartVertex.Location)];
            corners = face.OrientationIsReversed ? [.. Enumerable.Reverse(corners)] : corners;
            var first = mesh.Vertices.Count;
            mesh.Vertices.AddVertices(corners);
            foreach (var (a, b, c) in Ears(corners, Facet.PlaneOf(face)!.Value.Normal))
            {
                mesh.Faces.AddFace(first + a, first + b, first + c);
            }
        }

        mesh.Normals.ComputeNormals();
        return mesh;
    }

    private static IEnumerable<(int A, int B, int C)> Ears(Point3d[] corners, Vector3d normal)
    {
        var size = new BoundingBox(corners).Diagonal.Length;
        List<int> ring = [.. Enumerable.Range(0, corners.Length)];
        for (int at = 0, tried = 0; ring.Count > 2; at = (at + 1) % ring.Count)
        {
            var (a, b, c) = (ring[(at + ring.Count - 1) % ring.Count], ring[at], ring[(at + 1) % ring.Count]);
            var ear = new Facet(corners[a], corners[b], corners[c]);
            if (ear.Normal * normal > 1e-12 * size * size
                && ring.All(other => other == a || other == b || other == c || ear.Distance(corners[other]) > 1e-9 * size))
            {
                yield return (a, b, c);
                ring.RemoveAt(at);
                tried = 0;
            }
            else if (++tried > ring.Count)
            {
                throw Kernel.NeedsLive("Meshing a face whose outline touches itself");
            }
        }
    }
}
