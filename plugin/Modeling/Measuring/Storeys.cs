using CadBridge.Core;

namespace CadBridge.Modeling;

/// <summary>A building's levels. A part is on the highest one that is not above its lowest point.</summary>
public sealed class Storeys
{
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
    public int IndexOf(ModelPart part) => ascending.Length > 0 && part.Extent.Box is { IsValid: true } box
        ? Array.FindLastIndex(ascending, level => level.Elevation <= box.Min.Z + tolerance)
        : -1;

    /// <summary>Null when there are no levels.</summary>
    public string? NameOf(int index) => ascending.Length == 0 ? null : index < 0 ? $"Below {ascending[0].Name}" : ascending[index].Name;
}
