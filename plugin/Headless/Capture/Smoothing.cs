using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>Normals that hide the triangles of a curved shape, and leave its sharp edges sharp.</summary>
internal static class Smoothing
{
    // Round the middle of a disc or a pole, the triangles agree closely enough by themselves.
    private const int MaxNeighbours = 32;
    private static readonly double LeastAgreement = Math.Cos(Math.PI / 5);

    /// <summary>One for each corner, of any length.</summary>
    public static Vector3d[] NormalsOf(Skin skin)
    {
        Vector3d[] weighted = [.. Enumerable.Range(0, skin.TriangleCount).Select(triangle => skin[triangle].Normal)];
        var units = Array.ConvertAll(weighted, normal => normal / Math.Sqrt(normal * normal));
        var normals = new Vector3d[skin.Corners.Count];
        var byPoint = Enumerable.Range(0, normals.Length).GroupBy(corner => skin.Corners[corner]);
        foreach (var meeting in byPoint.Select(corners => corners.ToArray()))
        {
            foreach (var corner in meeting)
            {
                foreach (var other in meeting.Length > MaxNeighbours ? [corner] : meeting)
                {
                    normals[corner] += units[corner / 3] * units[other / 3] >= LeastAgreement ? weighted[other / 3] : Vector3d.Zero;
                }
            }
        }

        return normals;
    }
}
