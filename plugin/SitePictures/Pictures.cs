using CadBridge.Lettering;

namespace CadBridge.SitePictures;

/// <summary>Draws a site as PNG. Options that cannot be met, and nothing to draw, throw <see cref="GeometryException"/>.</summary>
public static class Pictures
{
    /// <summary>Without one, the pictures have no text.</summary>
    public static bool HasFont => Pen.HasFont;

    public static byte[] Plan(IReadOnlyCollection<Item> items, SiteUnits units, PictureOptions options) =>
        Sheet.Draw(options, sheet => PlanPicture.Draw(sheet, new(items, units))).Png;

    /// <summary>The totals are those of the whole overlap, whatever the window.</summary>
    public static byte[] CutFill(
        IReadOnlyCollection<Item> items, SiteUnits units, SurfaceItem baseSurface, SurfaceItem comparison, PictureOptions options) =>
        Sheet.Draw(options, sheet => CutFillPicture.Draw(sheet, new(items, units), baseSurface, comparison)).Png;

    /// <param name="ground">Sampled for the ground line, in place of the alignment's own ground profiles.</param>
    public static byte[] Profile(
        IReadOnlyCollection<Item> items, SiteUnits units, AlignmentItem alignment, PictureOptions options, SurfaceItem? ground = null) =>
        Sheet.Draw(options, sheet => ProfilePicture.Draw(sheet, new(items, units), alignment, ground)).Png;
}
