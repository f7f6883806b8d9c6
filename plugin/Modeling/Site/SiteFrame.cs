using System.Collections.Immutable;
using CadBridge.CivilGeometry;
using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Carries points to the terrain code and back, and brings a national grid in millimetres within its range.</summary>
/// <param name="near">Any point of the site.</param>
internal sealed class SiteFrame(Point3d near)
{
    private const double Block = 1e8;

    private readonly Vector3d shift = Block * new Vector3d(Math.Truncate(near.X / Block), Math.Truncate(near.Y / Block), 0);

    public SpacePoint Into(Point3d point) => new(point.X - shift.X, point.Y - shift.Y, point.Z);

    public ImmutableArray<PlanPoint> RingOf(Curve boundary, double tolerance) => boundary.IsClosed
        ? [.. Segments.Flatten(boundary, tolerance).Select(point => Into(point).Plan)]
        : throw CadException.Invalid("The boundary must be a closed curve.");

    /// <summary>Upright facets cover no ground, and the others may face either way.</summary>
    public Tin TinOf(IEnumerable<Facet> facets)
    {
        ImmutableArray<SpacePoint> corners = [.. facets
            .Where(facet => Math.Abs(facet.Normal.Z) > 1e-12 * facet.Normal.Length)
            .SelectMany(facet => facet.Normal.Z > 0 ? new[] { facet.A, facet.B, facet.C } : [facet.A, facet.C, facet.B])
            .Select(Into)];
        return new(corners, [.. Enumerable.Range(0, corners.Length)]);
    }

    public Mesh MeshOf(Tin tin)
    {
        var mesh = new Mesh();
        mesh.Vertices.UseDoublePrecisionVertices = true;
        mesh.Vertices.AddVertices(tin.Points.Select(point => new Point3d(point.X, point.Y, point.Z) + shift));
        mesh.Faces.AddFaces(tin.Corners.Chunk(3).Select(corners => new MeshFace(corners[0], corners[1], corners[2])));
        mesh.Normals.ComputeNormals();
        return mesh;
    }

    /// <summary>Does work in this frame, and words its refusal as ours.</summary>
    public T Run<T>(Func<T> work)
    {
        try
        {
            return work();
        }
        catch (GeometryException refusal)
        {
            var origin = shift.IsZero ? "" : FormattableString.Invariant($" Places are counted from ({shift.X}, {shift.Y}).");
            throw CadException.Invalid(refusal.Message + origin);
        }
    }
}
