// include: paging
object DescribeEntity(Autodesk.AutoCAD.DatabaseServices.Entity entity) => new
{
    entity.Handle,
    type = entity.GetType().Name,
    entity.Layer,
    detail = Try(() => entity switch
    {
        CogoPoint point => new { point.PointNumber, point.RawDescription, point.Location },
        Autodesk.Civil.DatabaseServices.Entity civil => new { civil.Name },
        Autodesk.AutoCAD.DatabaseServices.Curve curve => new
        {
            curve.StartPoint,
            curve.Closed,
            length = curve.GetDistanceAtParameter(curve.EndParam),
        },
        BlockReference block => new { block.Name, block.Position },
        DBPoint point => new { point.Position },
        _ => (object)null,
    }),
};
