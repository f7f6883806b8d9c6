namespace CadBridge.SitePictures;

internal static class PlanPicture
{
    // Only to find the extents, before the scale is known.
    private const double RoughFineness = 0.1;

    public static void Draw(Sheet sheet, Site site)
    {
        var places = site.Shown<DrawnItem>().SelectMany(item => Outlines.Of(item, RoughFineness)).SelectMany(line => line);
        var everything = sheet.Options.Window ?? PlanWindow.Around(places)
            ?? throw new GeometryException("There is nothing to draw in plan. Add objects, or turn their layers on.");
        var map = Map.Open(sheet, site, everything, "Plan");
        foreach (var (surface, index) in site.Shown<SurfaceItem>().Select((surface, index) => (surface, index)))
        {
            ContourDrawing.Draw(map, surface, site.ColourOf(surface) ?? Palette.Ground(index));
        }

        var drawing = new ItemDrawing(map);
        drawing.DrawLines();
        drawing.DrawParcels();
        drawing.DrawAlignments();
        drawing.DrawNetworks();
        PointDrawing.Draw(map);
        map.Close();
        if (site.Hidden.Count() is > 0 and var hidden)
        {
            sheet.Notes.Add(Invariant($"Objects on layers that are off or frozen: {hidden:N0}."));
        }
    }
}
