// include: objects
// include: require
T ByHandle<T>(string handle, OpenMode mode = OpenMode.ForRead) where T : Autodesk.AutoCAD.DatabaseServices.DBObject
{
    var id = ObjectId.Null;
    var exists = long.TryParse(handle, System.Globalization.NumberStyles.HexNumber, null, out var value)
        && Database.TryGetObjectId(new Handle(value), out id) && !id.IsErased;
    Require(exists, $"No object has the handle \"{handle}\". list_entities and selected_objects_summary give handles.");
    var found = Open<Autodesk.AutoCAD.DatabaseServices.DBObject>(id);
    Require(found is T, $"{handle} is a {found.GetType().Name}, not a {typeof(T).Name}.");
    return Open<T>(id, mode);
}
