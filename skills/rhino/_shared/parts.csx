// The geometry itself, or for a block instance its members, nested blocks included, where the instance puts them.
IEnumerable<GeometryBase> PartsOf(GeometryBase geometry)
{
    if (geometry is not InstanceReferenceGeometry instance) return new[] { geometry };
    var block = Model.FindBlock(instance.ParentIdefId) ?? throw new InvalidOperationException("Its block definition is missing.");
    return block.Members.SelectMany(member => PartsOf(member.Geometry)).Select(part => Transforms.Apply(part, instance.Xform));
}

bool IsSolid(GeometryBase geometry) =>
    geometry is Brep { IsSolid: true } or Surface { IsSolid: true } or Mesh { IsClosed: true } or SubD { IsSolid: true };
