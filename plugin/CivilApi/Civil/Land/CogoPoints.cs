using Autodesk.Civil.DatabaseServices.Styles;

namespace Autodesk.Civil.DatabaseServices;

public sealed class CogoPoint : AutoCAD.DatabaseServices.Entity
{
    internal CogoPoint()
    {
    }

    /// <summary>As in Civil 3D, a number that is in use is refused, even the point's own.</summary>
    public uint PointNumber
    {
        get => Data.Number;
        set => Change<PointItem>(item => value > 0 && Store.Point(value) is null
            ? item with { Number = value }
            : throw new ArgumentException(FormattableString.Invariant($"Point number {value} is 0 or in use.")));
    }

    public string PointName
    {
        get => Item.Name;
        set => Change<PointItem>(item => item with { Name = value });
    }

    public string RawDescription
    {
        get => Data.Description;
        set => Change<PointItem>(item => item with { Description = value });
    }

    /// <summary>There are no description keys to expand it.</summary>
    public string FullDescription => RawDescription;

    public Point3d Location => Data.Location.ToApi();

    public double Easting
    {
        get => Data.Location.X;
        set => Change<PointItem>(item => item with { Location = item.Location with { X = Faults.Finite(value) } });
    }

    public double Northing
    {
        get => Data.Location.Y;
        set => Change<PointItem>(item => item with { Location = item.Location with { Y = Faults.Finite(value) } });
    }

    /// <summary>NaN for a point that has none.</summary>
    public double Elevation
    {
        get => Data.Location.Z;
        set => Change<PointItem>(item => item with { Location = item.Location with { Z = Faults.Finite(value) } });
    }

    public ObjectId StyleId
    {
        get => StyleKinds.IdOf("Point", Data.Style);
        set => Change<PointItem>(item => item with { Style = StyleKinds.NameOf("Point", value) });
    }

    private protected override IEnumerable<SpacePoint> Extremes => [Data.Location];

    private PointItem Data => Read<PointItem>();
}

/// <summary>A new point gets the number after the highest.</summary>
public sealed class CogoPointCollection : IEnumerable<ObjectId>
{
    private readonly Database database;

    internal CogoPointCollection(Database database) => this.database = database;

    public uint Count => (uint)(database.Store.Count<PointItem>() + database.Unread<PointItem>().Count());

    public bool Contains(uint pointNumber) => database.Store.Point(pointNumber) is not null;

    public ObjectId GetPointByPointNumber(uint pointNumber)
    {
        Faults.UnlessValid(Contains(pointNumber), $"There is no point {pointNumber}.");
        return database.Id(database.Store.Point(pointNumber)!.Handle);
    }

    public ObjectId Add(Point3d location, bool useNextPointNumSetting) => Add(location, "", useNextPointNumSetting);

    public ObjectId Add(Point3d location, string desc, bool useNextPointNumSetting) =>
        database.Add(new PointItem(checked(database.Store.HighestPointNumber + 1), location.ToSpace()) { Description = desc });

    public ObjectId Add(Point3d location, string desc, bool useDescriptionKey, bool matchOnParams, bool useNextPointNumSetting) =>
        Add(location, desc, useNextPointNumSetting);

    public ObjectIdCollection Add(Point3dCollection locations, string desc, bool useNextPointNumSetting) =>
        new([.. locations.Cast<Point3d>().Select(location => Add(location, desc, useNextPointNumSetting))]);

    public void Remove(ObjectId pointId) => ((CogoPoint)pointId.GetObject(OpenMode.ForWrite)).Erase();

    public void Remove(uint pointNumber) => Remove(GetPointByPointNumber(pointNumber));

    public void Clear() => database.Store.All<PointItem>().ForEach(point => database.Drawing.Erase(point.Handle));

    public IEnumerator<ObjectId> GetEnumerator() => database.IdsOf<PointItem>().Ids.GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
