namespace Autodesk.Aec.DatabaseServices;

public abstract class Entity : Curve
{
    private protected Entity()
    {
    }

    /// <summary>A new polyline, in no drawing.</summary>
    public Curve BaseCurve =>
        this is Civil.DatabaseServices.Parcel ? new Polyline(Path) : throw Faults.NeedsLive($"The BaseCurve of a {GetType().Name}");

    private protected override VertexLine Path => Read<Item>() is ParcelItem or FeatureLineItem
        ? base.Path
        : throw Faults.NeedsLive($"Treating a {GetType().Name} as a plain curve");

    private protected override IEnumerable<SpacePoint> Extremes => Item is ParcelItem or FeatureLineItem ? base.Extremes : [];
}
