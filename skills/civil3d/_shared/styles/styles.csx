// include: name_of
// include: pick
// The style with this name. With no name, the drawing's default, or else the first of its kind.
ObjectId StyleId(string name, Autodesk.Civil.DatabaseServices.Styles.StyleCollectionBase styles,
    Func<ObjectId> drawingDefault = null)
{
    if (name != "" || styles.Count == 0) return Pick(styles.GetType().Name.Replace("Collection", ""), name, styles, NameOf);
    var preferred = drawingDefault?.Invoke() ?? ObjectId.Null;
    return !preferred.IsNull && styles.Contains(preferred) ? preferred : styles[0];
}
