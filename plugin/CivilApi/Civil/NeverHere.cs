namespace Autodesk.Civil.DatabaseServices;

// The LandXML host builds none of these. They are declared so that scripts which look for them compile.

public sealed class AssemblyCollection : IEnumerable<ObjectId>
{
    internal AssemblyCollection()
    {
    }

    public int Count => 0;

    public IEnumerator<ObjectId> GetEnumerator() => Enumerable.Empty<ObjectId>().GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

public sealed class CorridorCollection : IEnumerable<ObjectId>
{
    internal CorridorCollection()
    {
    }

    public int Count => 0;

    public IEnumerator<ObjectId> GetEnumerator() => Enumerable.Empty<ObjectId>().GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

public abstract class GridVolumeSurface : Surface
{
    public abstract VolumeSurfaceProperties GetVolumeProperties();
}

public abstract class ProfileView : GeoEntity
{
    public abstract ProfileViewBandSet Bands { get; }

    public abstract Point3d Location { get; }

    public abstract double StationStart { get; }

    public abstract double StationEnd { get; }

    public abstract double ElevationMin { get; }

    public abstract double ElevationMax { get; }

    public static ObjectId Create(
        ObjectId alignmentId, Point3d insertPosition, string profileViewName, ObjectId profileViewBandSetId, ObjectId profileViewStyleId) =>
        throw Faults.NeedsLive("A profile view (capture_site draws a profile without one)");
}

public abstract class ProfileViewBandSet
{
    public abstract ProfileViewBandItemCollection GetTopBandItems();

    public abstract ProfileViewBandItemCollection GetBottomBandItems();

    public abstract void SetTopBandItems(ProfileViewBandItemCollection bandItems);

    public abstract void SetBottomBandItems(ProfileViewBandItemCollection bandItems);
}

public abstract class ProfileViewBandItemCollection : IEnumerable<ProfileViewBandItem>
{
    public abstract IEnumerator<ProfileViewBandItem> GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

public abstract class ProfileViewBandItem
{
    public abstract BandType BandType { get; }

    public abstract ObjectId Profile1Id { get; set; }

    public abstract ObjectId Profile2Id { get; set; }
}
