// include: styles
ObjectId SurfaceStyleId(string name) => StyleId(name, CivilDoc.Styles.SurfaceStyles,
    () => CivilDoc.Settings.GetSettings<SettingsSurface>().Styles.SurfaceStyleId.Value);
