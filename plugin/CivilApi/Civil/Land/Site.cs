using Autodesk.Civil.ApplicationServices;

namespace Autodesk.Civil.DatabaseServices;

public sealed class Site : Entity
{
    internal Site()
    {
    }

    public static ObjectId Create(CivilDocument document, string siteName) => Create(new SiteItem(), siteName);

    public ObjectIdCollection GetParcelIds() => Database.IdsUnder<ParcelItem>(Handle.Value);

    public ObjectIdCollection GetAlignmentIds() => Database.IdsUnder<AlignmentItem>(Handle.Value);

    public ObjectIdCollection GetFeatureLineIds() => Database.IdsUnder<FeatureLineItem>(Handle.Value);
}

public sealed class Parcel : Entity
{
    internal Parcel()
    {
    }

    /// <summary>0 for a parcel that could not be read.</summary>
    public int Number
    {
        get => (Item as ParcelItem)?.Number ?? 0;
        set
        {
            var isTaken = Store.Referring<ParcelItem>(Item.Owner).Exists(other => other.Number == value && other.Handle != Handle.Value);
            Faults.UnlessValid(value > 0 && !isTaken, $"Parcel number {value} is below 1 or in use.");
            Change<ParcelItem>(item => item with { Number = value });
        }
    }

    public override double Area => Read<ParcelItem>().Enclosure.Area;

    public Point3d Centroid => Read<ParcelItem>().Enclosure.Centroid.At(0).ToApi();
}
