// Reading sample lines or sections that are open only for read can close Civil 3D, so they are opened for write, in a query too.
T Open<T>(ObjectId id, OpenMode mode = OpenMode.ForRead) where T : Autodesk.AutoCAD.DatabaseServices.DBObject
{
    var found = Database.TransactionManager.GetObject(id, mode);
    return (T)(found is SampleLineGroup or SampleLine or Autodesk.Civil.DatabaseServices.Section
        ? Database.TransactionManager.GetObject(id, OpenMode.ForWrite, openErased: false, forceOpenOnLockedLayer: true)
        : found);
}

// In handle order, because the API's own order changes when a drawing is reopened.
IEnumerable<T> All<T>(System.Collections.IEnumerable ids) where T : Autodesk.AutoCAD.DatabaseServices.DBObject =>
    ids.Cast<ObjectId>().Where(id => !id.IsNull && !id.IsErased).OrderBy(id => id.Handle.Value)
        .Select(id => Open<Autodesk.AutoCAD.DatabaseServices.DBObject>(id)).OfType<T>();
