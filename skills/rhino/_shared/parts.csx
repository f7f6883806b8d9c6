// The geometry itself, or for a block instance its members, nested blocks included, where the instance puts them.
// A linked block or a damaged part throws. item.Parts() tells of those instead.
IEnumerable<GeometryBase> PartsOf(GeometryBase geometry) => Model.PartsOf(geometry).Select(part => part.Geometry);

bool IsSolid(GeometryBase geometry) =>
    geometry is Brep { IsSolid: true } or Surface { IsSolid: true } or Mesh { IsClosed: true } or SubD { IsSolid: true };
