ModelObject ObjectCalled(string idOrName) => Guid.TryParse(idOrName, out var id) ? Model.Get(id) : Model.Get(idOrName);

T GeometryCalled<T>(string idOrName) where T : GeometryBase
{
    var item = ObjectCalled(idOrName);
    if (item.Defect != null) throw new ArgumentException($"{item}: {item.Defect} Repair it in Rhino first.");
    return item.Geometry as T ?? throw new ArgumentException($"{item} is not a {typeof(T).Name.ToLowerInvariant()}.");
}
