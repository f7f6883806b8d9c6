// include: duplicates
List<LeftOut> NotCompared(IEnumerable<ModelObject> source) => source
    .Where(item => item.Defect != null || ShapeOf(item.Geometry) == null)
    .Select(item => new LeftOut(item.Id, item.Defect ?? $"A {item.Kind} is not compared.")).ToList();
