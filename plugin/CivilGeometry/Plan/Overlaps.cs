using NetTopologySuite.Geometries;

namespace CadBridge.CivilGeometry;

public static class Overlaps
{
    private const double ChordTolerance = 1e-4;

    /// <summary>The first of the others whose inside shares ground with a ring's. Throws if a ring crosses itself.</summary>
    public static T? FirstOf<T>(Chain ring, IEnumerable<T> others, Func<T, Chain> ringOf)
        where T : class
    {
        // Drawn in, so that neighbours whose chords differ along a shared arc do not count.
        var inside = PolygonOf(ring).Buffer(-10 * ChordTolerance);
        return others.FirstOrDefault(other => Reach(ringOf(other)).Intersects(inside.EnvelopeInternal)
            && PolygonOf(ringOf(other)).Intersects(inside));
    }

    private static Polygon PolygonOf(Chain ring) => Coordinates.Boundary([.. ring.Flatten(ChordTolerance).Select(sample => sample.Point)]);

    private static Envelope Reach(Chain ring)
    {
        var (start, half) = (ring.Segments[0].Start, ring.Length / 2);
        return new(start.X - half, start.X + half, start.Y - half, start.Y + half);
    }
}
