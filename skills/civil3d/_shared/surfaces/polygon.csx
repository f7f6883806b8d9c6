// A closed ring, first point repeated, whose chords stay within the tolerance of the arcs they replace.
List<(double x, double y)> Flatten(IReadOnlyList<(double x, double y, double bulge)> vertices, double tolerance)
{
    var ring = new List<(double x, double y)>();
    for (var index = 0; index < vertices.Count; index++)
    {
        var (from, to) = (vertices[index], vertices[(index + 1) % vertices.Count]);
        var (dx, dy) = (to.x - from.x, to.y - from.y);
        if (dx == 0 && dy == 0) continue;
        ring.Add((from.x, from.y));
        if (Math.Abs(from.bulge) < 1e-9) continue;

        // The radius vector runs from the arc's centre to its start, and turns through the sweep.
        var lean = (1 / from.bulge - from.bulge) / 4;
        var (rx, ry) = (dy * lean - dx / 2, -dx * lean - dy / 2);
        var sweep = 4 * Math.Atan(from.bulge);
        var step = 2 * Math.Acos(Math.Max(0, 1 - tolerance / Math.Sqrt(rx * rx + ry * ry)));
        var chords = (int)Math.Min(2000, Math.Ceiling(Math.Abs(sweep) / step));
        for (var chord = 1; chord < chords; chord++)
        {
            var (sin, cos) = Math.SinCos(sweep * chord / chords);
            ring.Add((from.x + rx * (cos - 1) - ry * sin, from.y + rx * sin + ry * (cos - 1)));
        }
    }

    if (ring.Count > 0) ring.Add(ring[0]);
    return ring;
}

// Measured from the first point, so that survey coordinates lose no digits.
double RingArea(List<(double x, double y)> ring) => Math.Abs(ring.Zip(ring.Skip(1), (a, b) =>
    (a.x - ring[0].x) * (b.y - ring[0].y) - (b.x - ring[0].x) * (a.y - ring[0].y)).Sum()) / 2;
