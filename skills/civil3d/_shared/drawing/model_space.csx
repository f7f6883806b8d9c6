// include: objects
IEnumerable<T> InModelSpace<T>() where T : Autodesk.AutoCAD.DatabaseServices.DBObject =>
    All<T>(Open<BlockTableRecord>(SymbolUtilityServices.GetBlockModelSpaceId(Database)));
