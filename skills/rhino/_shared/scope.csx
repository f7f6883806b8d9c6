// Model-space objects on a layer and its sublayers, or on every layer when the name is empty.
List<ModelObject> ObjectsOn(string layerName)
{
    var root = layerName == "" ? null : Model.Layers.Get(layerName);
    return Model.Objects.Where(item => !item.IsOnLayout && (root == null || item.Layer.IsWithin(root))).ToList();
}
