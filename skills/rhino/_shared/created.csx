// include: require
// include: page
void RequireRoomFor(double objectCount) =>
    Require(objectCount <= 50000, "That would make over 50,000 objects. Check the sizes against the model's units: " + Model.Units + ".");

Guid AddTo(string layerPath, GeometryBase geometry, string objectName = null) =>
    Model.Add(geometry, Model.NewAttributes(objectName, Model.EnsureLayer(layerPath).FullPath));

// Read back from the model, so that the reply shows what is really there. Of more ids than a page holds, a few do as well as a page.
object Created(IReadOnlyList<Guid> newIds)
{
    var made = newIds.Select(id => Model.Get(id)).ToList();
    var box = made.Aggregate(BoundingBox.Empty, (union, item) => BoundingBox.Union(union, item.BoundingBox));
    return new
    {
        layer = made.FirstOrDefault()?.Layer.FullPath,
        ids = PageOf(newIds, take: newIds.Count > 50 ? 10 : 50),
        min = box.IsValid ? box.Min : (Point3d?)null,
        max = box.IsValid ? box.Max : (Point3d?)null,
    };
}
