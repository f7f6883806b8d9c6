// The lines, arcs and spirals in station order. Entities that are not connected have no order, and are left out.
List<AlignmentSubEntity> ElementsOf(Alignment alignment)
{
    var elements = new List<AlignmentSubEntity>();
    for (var order = 0; order < alignment.Entities.Count; order++)
    {
        var entity = alignment.Entities.GetEntityByOrder(order);
        elements.AddRange(Enumerable.Range(0, entity.SubEntityCount).Select(index => entity[index]));
        if (entity.EntityId == alignment.Entities.LastEntity) break;
    }

    return elements;
}

object DescribeElement(AlignmentSubEntity element) => new
{
    type = element.SubEntityType.ToString(),
    element.StartStation,
    element.Length,
    element.StartPoint,
    element.EndPoint,
    curve = element switch
    {
        AlignmentSubEntityArc arc => new { arc.Radius, arc.Clockwise },
        AlignmentSubEntitySpiral spiral => new
        {
            spiral.A,
            radiusIn = Finite(spiral.RadiusIn),
            radiusOut = Finite(spiral.RadiusOut),
        },
        _ => (object)null,
    },
};

double? Finite(double value) => double.IsFinite(value) ? value : null;
