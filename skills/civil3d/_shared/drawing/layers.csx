// include: objects
// The named layer, created if it is missing. With no name, the layer set for this kind of object, or the current one.
ObjectId LayerId(string name, SettingsObjectLayerType? kind = null)
{
    if (name == "" && kind != null)
        name = CivilDoc.Settings.DrawingSettings.ObjectLayerSettings.GetObjectLayerSetting(kind.Value).LayerName;
    if (string.IsNullOrEmpty(name)) return Database.Clayer;
    var table = Open<LayerTable>(Database.LayerTableId);
    if (table.Has(name) && !table[name].IsErased) return table[name];

    try { SymbolUtilityServices.ValidateSymbolName(name, false); }
    catch (Autodesk.AutoCAD.Runtime.Exception)
    {
        throw new InvalidOperationException($"\"{name}\" cannot name a layer. "
            + "Give up to 255 characters, with no space at either end and none of < > / \\ \" : ; ? * | , = `");
    }

    var layer = new LayerTableRecord { Name = name };
    var id = Open<LayerTable>(Database.LayerTableId, OpenMode.ForWrite).Add(layer);
    Database.TransactionManager.AddNewlyCreatedDBObject(layer, true);
    return id;
}
