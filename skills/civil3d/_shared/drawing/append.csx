// include: layers
// Adds a new entity to model space.
T Append<T>(T entity, string layerName) where T : Autodesk.AutoCAD.DatabaseServices.Entity
{
    Open<BlockTableRecord>(SymbolUtilityServices.GetBlockModelSpaceId(Database), OpenMode.ForWrite).AppendEntity(entity);
    Database.TransactionManager.AddNewlyCreatedDBObject(entity, true);
    entity.LayerId = LayerId(layerName);
    return entity;
}
