using CadBridge.Core;
using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Reading;

internal static class SurfaceReader
{
    public static void Read(SiteReader site)
    {
        var surfaces = site.Root.All("Surfaces", "Surface").ToList();
        var nameOf = SiteReader.Namer("Surface", surfaces);
        foreach (var element in surfaces)
        {
            site.Try(element, () => new SurfaceItem(TinOf(site, element)) { Name = nameOf(element), Description = element.Description() });
        }

        var volumes = site.Root.All("Surfaces").SelectMany(list => list.All("SurfVolumes", "SurfVolume")).ToList();
        var volumeNameOf = SiteReader.Namer("Volume", volumes);
        foreach (var element in volumes)
        {
            site.Try(element, () => new VolumeSurfaceItem(Compared(site, element, "surfBase"), Compared(site, element, "surfCompare"))
            {
                Name = volumeNameOf(element),
                Description = element.Description(),
            });
        }
    }

    private static Tin TinOf(SiteReader site, Element surface)
    {
        var definitions = surface.All("Definition").ToList();
        if (definitions.Count > 1)
        {
            throw new BadContentException(definitions[1], $"The surface has more than one Definition.");
        }

        var tin = definitions.FirstOrDefault()?.Mesh!.Build(site.Points.Locate);
        return tin is { TriangleCount: > 0 }
            ? tin
            : throw new BadContentException(surface, $"The surface has no visible faces. Export it with its points and faces.");
    }

    private static long Compared(SiteReader site, Element volume, string attribute)
    {
        var name = volume[attribute] ?? "";
        return site.HandleOf<SurfaceItem>(name) is not 0 and var handle
            ? handle
            : throw new BadContentException(volume, $"Its {attribute} \"{Names.Shorten(name)}\" is not among the surfaces that were read.");
    }
}
