ModelObject ObjectCalled(string idOrName) => Guid.TryParse(idOrName, out var id) ? Model.Get(id) : Model.Get(idOrName);

T GeometryCalled<T>(string idOrName) where T : GeometryBase
{
    var item = ObjectCalled(idOrName);
    return item.Geometry as T ?? throw new ArgumentException($"{item} is not a {typeof(T).Name.ToLowerInvariant()}.");
}
