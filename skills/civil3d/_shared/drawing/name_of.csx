// include: objects
// The name of a Civil object or style, or null when there is none.
string NameOf(ObjectId id) => id.IsNull || id.IsErased ? null : Open<Autodesk.AutoCAD.DatabaseServices.DBObject>(id) switch
{
    Autodesk.Civil.DatabaseServices.Entity entity => entity.Name,
    Autodesk.Civil.DatabaseServices.DBObject style => style.Name,
    var other => $"{other.GetType().Name} {other.Handle}",
};
