using CadBridge.Core;

namespace CadBridge.LandXml;

public static class ImportedSurfaces
{
    /// <summary>The triangles of a surface in another file, in the units of the site that takes them.</summary>
    public static Tin Read(string path, string name, SiteUnits units)
    {
        var file = SiteFile.Read(path);
        var tin = file.Items.OfType<SurfaceItem>().FirstOrDefault(surface => surface.Name == name)?.Tin ?? throw Missing(file, name);
        var scale = file.Units.Metres / units.Metres;
        return new([.. tin.Points.Select(point => new SpacePoint(point.X * scale, point.Y * scale, point.Z * scale))], tin.Corners);
    }

    private static CadException Missing(SiteFile file, string name) =>
        file.Unread.FirstOrDefault(unread => unread.Name == name && unread.ItemType == typeof(SurfaceItem)) is { } found
            ? new(Codes.FileError, FormattableString.Invariant($"Line {found.Line}: {found.Cause}"))
            : CadException.Invalid($"The file has no surface called \"{name}\".");
}
