// include: objects
// include: require
T ForEdit<T>(T item) where T : Autodesk.Civil.DatabaseServices.Entity
{
    Require(!item.IsReferenceObject, $"\"{item.Name}\" is a data reference. Edit it in its source drawing.");
    return Open<T>(item.ObjectId, OpenMode.ForWrite);
}
