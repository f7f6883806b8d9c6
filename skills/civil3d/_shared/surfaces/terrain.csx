// include: rebuilt
// include: surfaces
// A surface of ground or design levels, rebuilt if it is out of date.
Autodesk.Civil.DatabaseServices.Surface FindTerrain(string name)
{
    var surface = FindSurface(name);
    Require(!surface.IsVolumeSurface,
        $"\"{surface.Name}\" is a volume surface, which holds depths and not levels. Name one of its two sources.");
    if (surface.IsOutOfDate) RebuildToRead(surface);
    return surface;
}
