using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>
/// A building's levels. A part is on the highest one that is not above its lowest point, unless it reaches the next from
/// just below, as a slab does, or a wall that starts at the slab's underside.
/// </summary>
public sealed class Storeys
{
    // Of a storey's height. Slabs and beams are shallower, and the top flight of a stair is deeper.
    private const double DeepestHang = 0.25;

    private readonly (string Name, double Elevation)[] ascending;
    private readonly double tolerance;

    public Storeys(IEnumerable<(string Name, double Elevation)> levels, double tolerance)
    {
        (ascending, this.tolerance) = ([.. levels.OrderBy(level => level.Elevation)], tolerance);
        if (ascending.DistinctBy(level => level.Name).Count() < ascending.Length
            || ascending.DistinctBy(level => level.Elevation).Count() < ascending.Length)
        {
            throw CadException.Invalid("Give each level a name and an elevation of its own.");
        }
    }

    /// <summary>Counts from 0 at the lowest level. It is -1 below that, and for a part that has no place.</summary>
    public int IndexOf(ModelPart part)
    {
        if (ascending.Length == 0 || part.Extent.Box is not { IsValid: true } box)
        {
            return -1;
        }

        var below = Array.FindLastIndex(ascending, level => level.Elevation <= box.Min.Z + tolerance);
        return below + 1 < ascending.Length && HangsFrom(below + 1, box) ? below + 1 : below;
    }

    /// <summary>Null when there are no levels.</summary>
    public string? NameOf(int index) => ascending.Length == 0 ? null : index < 0 ? $"Below {ascending[0].Name}" : ascending[index].Name;

    private bool HangsFrom(int index, BoundingBox box)
    {
        // The lowest level borrows the height of the storey above it. A lone level has none, so the part must be flat for its width.
        var upper = Math.Max(index, 1);
        var height = upper < ascending.Length
            ? ascending[upper].Elevation - ascending[upper - 1].Elevation
            : Math.Min(box.Diagonal.X, box.Diagonal.Y);
        var elevation = ascending[index].Elevation;
        return box.Max.Z >= elevation - tolerance && elevation - box.Min.Z < DeepestHang * height;
    }
}
