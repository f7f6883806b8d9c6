// include: rebuilt
// include: surfaces
// A surface to read elevations from. A volume surface can be stale without saying so, so it is rebuilt.
Autodesk.Civil.DatabaseServices.Surface FindCurrentSurface(string name)
{
    var surface = FindSurface(name);
    if (surface.IsVolumeSurface) RebuildToRead(surface);
    return surface;
}
