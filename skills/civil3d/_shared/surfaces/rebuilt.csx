// Rebuilds a surface so that it can be read, also on a locked layer. A data reference cannot be rebuilt.
void RebuildToRead(Autodesk.Civil.DatabaseServices.Surface surface)
{
    if (surface.IsReferenceObject) return;
    var writable = Database.TransactionManager.GetObject(
        surface.ObjectId, OpenMode.ForWrite, openErased: false, forceOpenOnLockedLayer: true);
    ((Autodesk.Civil.DatabaseServices.Surface)writable).Rebuild();
}
