using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Says which objects are meant without listing them, as contracts/common/where.json does. All that is given must hold.</summary>
/// <param name="Layer">Names or paths, each with its sublayers.</param>
/// <param name="Block">Instances of these blocks.</param>
/// <param name="Selected">False is the same as leaving it out.</param>
/// <param name="Bbox">Objects whose box touches this one.</param>
public sealed record Where(
    Patterns? Layer = null,
    Patterns? Name = null,
    Patterns? Type = null,
    Patterns? Block = null,
    Patterns? Group = null,
    IReadOnlyDictionary<string, Patterns>? UserText = null,
    bool Selected = false,
    BoundingBox? Bbox = null)
{
    internal bool IsBlank =>
        new[] { Layer, Name, Type, Block, Group }.All(patterns => patterns?.IsBlank != false)
        && UserText is null or { Count: 0 }
        && this is { Selected: false, Bbox: null };
}
