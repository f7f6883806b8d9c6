// include: surfaces
// A surface to read elevations from. A volume surface can be stale without saying so, so it is rebuilt.
Autodesk.Civil.DatabaseServices.Surface FindCurrentSurface(string name)
{
    var surface = FindSurface(name);
    if (!surface.IsVolumeSurface || surface.IsReferenceObject) return surface;
    var writable = (Autodesk.Civil.DatabaseServices.Surface)Database.TransactionManager.GetObject(
        surface.ObjectId, OpenMode.ForWrite, openErased: false, forceOpenOnLockedLayer: true);
    writable.Rebuild();
    return writable;
}
