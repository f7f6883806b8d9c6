T Open<T>(ObjectId id, OpenMode mode = OpenMode.ForRead) where T : Autodesk.AutoCAD.DatabaseServices.DBObject =>
    (T)Database.TransactionManager.GetObject(id, mode);

// In handle order, because the API's own order changes when a drawing is reopened.
IEnumerable<T> All<T>(System.Collections.IEnumerable ids) where T : Autodesk.AutoCAD.DatabaseServices.DBObject =>
    ids.Cast<ObjectId>().Where(id => !id.IsNull && !id.IsErased).OrderBy(id => id.Handle.Value)
        .Select(id => Open<Autodesk.AutoCAD.DatabaseServices.DBObject>(id)).OfType<T>();
