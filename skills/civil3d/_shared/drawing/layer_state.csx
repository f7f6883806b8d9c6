// include: objects
object DescribeLayer(LayerTableRecord layer) => new
{
    layer.Name,
    color = layer.Color.ToString(),
    linetype = Open<LinetypeTableRecord>(layer.LinetypeObjectId).Name,
    layer.IsOff,
    layer.IsFrozen,
    layer.IsLocked,
    layer.IsPlottable,
};
