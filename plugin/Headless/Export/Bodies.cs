using CadBridge.Core;
using CadBridge.Modeling;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>Meshes parts for a file, each within the tolerance and, if it is a solid, checked to be watertight.</summary>
/// <param name="isSinglePrecision">Points are rounded as the file will round them, before they are checked.</param>
internal sealed class Bodies(double tolerance, bool isSinglePrecision)
{
    private const int MaxTriangles = 20_000_000;

    // A block's member is meshed once for each size at which it is placed.
    private readonly Dictionary<(ModelObject, float), Skin> meshed = [];
    private readonly List<LeftOut> open = [];
    private int triangles;

    public MeshReport Report => new(triangles, open);

    /// <summary>In world coordinates.</summary>
    public Skin SkinOf(ModelPart part)
    {
        Interruption.Check();
        var own = Meshed(part);
        var placed = Skin.Welded(Enumerable.Range(0, own.TriangleCount).Select(triangle => Place(own[triangle], part)), own.IsSolid);
        if (!own.IsSolid)
        {
            open.Add(LeftOut.Of(part, "It is not a closed solid."));
        }
        else if (!placed.IsWatertight())
        {
            throw Kernel.NeedsLive("A watertight mesh of this solid");
        }

        triangles += placed.TriangleCount;
        return triangles <= MaxTriangles
            ? placed
            : throw CadException.Invalid("The file would hold over 20,000,000 triangles. Give a larger tolerance, or fewer objects.");
    }

    private Skin Meshed(ModelPart part)
    {
        var key = (part.Source, Stretch: (float)Transforms.Stretch(part.Placement));
        if (!meshed.TryGetValue(key, out var skin))
        {
            skin = Skin.Of(part.Source.StoredGeometry, new(tolerance / key.Stretch, IsChecked: true))
                ?? throw Kernel.NeedsLive($"Meshing a {part.Kind}");
            meshed[key] = skin.MissingFaces == 0 ? skin : throw Kernel.NeedsLive($"Meshing {skin.MissingFaces} of its faces");
        }

        return skin;
    }

    private Facet Place(Facet facet, ModelPart part)
    {
        Point3d At(Point3d own) => part.Placement * own is var point && isSinglePrecision
            ? new((float)point.X, (float)point.Y, (float)point.Z)
            : point;
        var (a, b, c) = (At(facet.A), At(facet.B), At(facet.C));
        return Transforms.Mirrors(part.Placement) ? new(a, c, b) : new(a, b, c);
    }
}
