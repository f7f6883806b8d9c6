// Model-space objects on a layer and its sublayers, or on every layer when the name is empty.
List<ModelObject> ObjectsOn(string layerName)
{
    var root = layerName == "" ? null : Model.Layers.Get(layerName);
    return Model.Objects.Where(item => !item.IsOnLayout && (root == null || item.Layer.IsWithin(root))).ToList();
}

// Those of them that a selector matches, if there is one. With needsOne, giving neither is an error and not the whole model.
List<ModelObject> ObjectsOn(string layerName, CadBridge.Modeling.Where selector, bool needsOne = false)
{
    if (selector == null && layerName == "" && needsOne) throw new InvalidOperationException("Say which objects, with a layer or a where.");
    if (selector == null) return ObjectsOn(layerName);
    var onLayer = ObjectsOn(layerName).Select(item => item.Id).ToHashSet();
    var matched = Model.Matching(selector).Where(item => onLayer.Contains(item.Id)).ToList();
    return matched.Count > 0
        ? matched
        : throw new InvalidOperationException("where matches objects, but none in model space on that layer.");
}
