// include: require
// include: page
void RequireRoomFor(double objectCount) =>
    Require(objectCount <= 50000, "That would make over 50,000 objects. Check the sizes against the model's units: " + Model.Units + ".");

Guid AddTo(string layerPath, GeometryBase geometry, string objectName = null) =>
    Model.Add(geometry, Model.NewAttributes(objectName, Model.EnsureLayer(layerPath).FullPath));

// Read back from the model, so that the reply shows what is really there.
object Created(IReadOnlyList<Guid> newIds)
{
    var box = BoundingBox.Empty;
    foreach (var id in newIds) box.Union(Model.Get(id).BoundingBox);
    return new { ids = PageOf(newIds, take: 20), min = box.IsValid ? box.Min : (Point3d?)null, max = box.IsValid ? box.Max : (Point3d?)null };
}
