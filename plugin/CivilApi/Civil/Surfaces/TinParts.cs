namespace Autodesk.Civil.DatabaseServices;

/// <summary>As in Civil 3D, a vertex or a triangle goes stale at the next edit of its surface.</summary>
public abstract class TinSurfaceObject : IDisposable
{
    private readonly Tin tin;

    private protected TinSurfaceObject(TinSurface surface, int index) => (Surface, tin, Index) = (surface, surface.Tin, index);

    public TinSurface Surface { get; }

    public bool IsValid => Surface.Tin == tin;

    private protected int Index { get; }

    private protected Tin Tin => IsValid ? tin : throw new InvalidOperationException("The surface has changed. Look this up again.");

    public override bool Equals(object? rhs) =>
        rhs is TinSurfaceObject other && (other.GetType(), other.tin, other.Index) == (GetType(), tin, Index);

    public override int GetHashCode() => Index;

    public void Dispose()
    {
    }
}

public sealed class TinSurfaceVertex : TinSurfaceObject
{
    internal TinSurfaceVertex(TinSurface surface, int index)
        : base(surface, index)
    {
    }

    public Point3d Location => Tin.Points[Index].ToApi();
}

public sealed class TinSurfaceTriangle : TinSurfaceObject
{
    internal TinSurfaceTriangle(TinSurface surface, int index)
        : base(surface, index)
    {
    }

    public bool IsVisible => true;

    public TinSurfaceVertex Vertex1 => new(Surface, Tin.Corners[3 * Index]);

    public TinSurfaceVertex Vertex2 => new(Surface, Tin.Corners[(3 * Index) + 1]);

    public TinSurfaceVertex Vertex3 => new(Surface, Tin.Corners[(3 * Index) + 2]);
}

public sealed class TinSurfaceVertexCollection : IEnumerable<TinSurfaceVertex>
{
    private readonly TinSurface surface;

    internal TinSurfaceVertexCollection(TinSurface surface) => this.surface = surface;

    public int Count => surface.GetGeneralProperties().NumberOfPoints;

    public IEnumerator<TinSurfaceVertex> GetEnumerator() =>
        surface.Tin.Corners.Distinct().Order().Select(index => new TinSurfaceVertex(surface, index)).GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

public sealed class TinSurfaceTriangleCollection : IEnumerable<TinSurfaceTriangle>
{
    private readonly TinSurface surface;

    internal TinSurfaceTriangleCollection(TinSurface surface) => this.surface = surface;

    public int Count => surface.Tin.TriangleCount;

    public IEnumerator<TinSurfaceTriangle> GetEnumerator() => Listing.Of(Count, index => new TinSurfaceTriangle(surface, index));

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
