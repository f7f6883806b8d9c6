// include: objects
// The named layer, created if it is missing. With no name, the layer set for this kind of object, or the current one.
ObjectId LayerId(string name, SettingsObjectLayerType? kind = null)
{
    if (name == "" && kind != null)
        name = CivilDoc.Settings.DrawingSettings.ObjectLayerSettings.GetObjectLayerSetting(kind.Value).LayerName;
    if (string.IsNullOrEmpty(name)) return Database.Clayer;
    var table = Open<LayerTable>(Database.LayerTableId);
    if (table.Has(name) && !table[name].IsErased) return table[name];

    SymbolUtilityServices.ValidateSymbolName(name, false);
    var layer = new LayerTableRecord { Name = name };
    var id = Open<LayerTable>(Database.LayerTableId, OpenMode.ForWrite).Add(layer);
    Database.TransactionManager.AddNewlyCreatedDBObject(layer, true);
    return id;
}
