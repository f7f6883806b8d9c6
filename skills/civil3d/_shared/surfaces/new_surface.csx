// include: layers
// include: new_name
// include: surface_defaults
TinSurface NewSurface(string name, string styleName, string layerName)
{
    RequireNewName(name, CivilDoc.GetSurfaceIds());
    var surface = Open<TinSurface>(TinSurface.Create(name, SurfaceStyleId(styleName)), OpenMode.ForWrite);
    surface.LayerId = LayerId(layerName, SettingsObjectLayerType.TinSurface);
    return surface;
}
