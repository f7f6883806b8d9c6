// include: require
// A panel as it is cut: its outline in XY with the foot on the X axis, and that outline back at the corners that it was made from.
record FlatPanel(Point3d[] Flat, Point3d[] InPlace, double Width, double Height, double Area, double Warp);

// Corners go round anticlockwise. Each side moves in by the margin.
FlatPanel FlatPanelOf(Point3d[] corners, double margin)
{
    var count = corners.Length;
    var normal = Vector3d.CrossProduct(corners[2] - corners[0], corners[^1] - corners[1]);
    Require(normal.Unitize(), "A panel has no area. Use more panels.");
    var inward = corners.Select((corner, index) => Vector3d.CrossProduct(normal, corners[(index + 1) % count] - corner))
        .Select(side => side / side.Length).ToArray();

    // The foot is the side from which the panel rises most steeply.
    var foot = Enumerable.Range(0, count).MaxBy(index => Math.Round(inward[index].Z, 6));
    var inset = Enumerable.Range(foot, count).Select(step =>
    {
        var (before, after) = (inward[(step + count - 1) % count], inward[step % count]);
        return corners[step % count] + (before + after) * (margin / (1 + before * after));
    }).ToArray();
    bool KeepsDirection(int index) =>
        (inset[(index + 1) % count] - inset[index]) * Vector3d.CrossProduct(inward[(foot + index) % count], normal) > Model.Tolerance;
    Require(Enumerable.Range(0, count).All(KeepsDirection), "The gap leaves nothing of a panel. Give a smaller gap, or fewer panels.");

    var across = Vector3d.CrossProduct(inward[foot], normal);
    var drawn = inset.Select(corner => new Point3d((corner - inset[0]) * across, (corner - inset[0]) * inward[foot], 0)).ToArray();
    var box = new BoundingBox(drawn);
    var area = Vector3d.CrossProduct(drawn[2] - drawn[0], drawn[^1] - drawn[1]).Z / 2;
    var warp = Math.Abs((corners[1] - corners[0]) * normal);
    return new(drawn.Select(corner => corner - new Vector3d(box.Min)).ToArray(), inset, box.Diagonal.X, box.Diagonal.Y, area, warp);
}

// For each panel, the number of the first one whose corners all lie within a tolerance of its own. Types count from 1.
int[] PanelTypes(IEnumerable<FlatPanel> panels, double tolerance)
{
    var bySize = new Dictionary<(long, long), List<(Point3d[] Flat, int Type)>>();
    var (typeCount, near) = (0, new long[] { 0, -1, 1 });
    return panels.Select(panel =>
    {
        var (wide, high) = ((long)(panel.Width / tolerance), (long)(panel.Height / tolerance));
        var alike = near.SelectMany(x => near.SelectMany(y => bySize.GetValueOrDefault((wide + x, high + y)) ?? new()))
            .FirstOrDefault(known => known.Flat.Length == panel.Flat.Length
                && known.Flat.Zip(panel.Flat).All(pair => pair.First.DistanceTo(pair.Second) <= tolerance));
        if (alike.Type > 0) return alike.Type;
        bySize.TryAdd((wide, high), new());
        bySize[(wide, high)].Add((panel.Flat, ++typeCount));
        return typeCount;
    }).ToArray();
}
