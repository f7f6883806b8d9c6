namespace CadBridge.CivilApi;

/// <summary>The one use of Civil 3D's COM interface that is served, since the .NET API cannot make a parcel.</summary>
internal sealed class Automation(DBObject owner)
{
    public Automation ParcelSegments => owner.Item is SiteItem ? this : throw Faults.NeedsLive("The COM interface");

    private DBObject Owner => owner;

    public void AddFromEntity(Automation entity, bool eraseEntity)
    {
        var (site, line) = (owner.Read<SiteItem>().Handle, Outlines.Of(entity.Owner.Item));
        var parcels = owner.Database.Store.Referring<ParcelItem>(site);
        var outline = line.Plan;
        if (outline.Segments.IsEmpty || outline.Segments[0].Start.DistanceTo(outline.Segments[^1].End) > Tin.Tolerance)
        {
            throw Faults.NeedsLive("Dividing parcels with an open line");
        }

        if (Overlaps.FirstOf(outline, parcels, parcel => new(parcel.Outline)) is { } covered)
        {
            throw Faults.NeedsLive($"A parcel that overlaps \"{covered.Name}\", and so divides it,");
        }

        var number = parcels.Select(parcel => parcel.Number).DefaultIfEmpty().Max() + 1;
        var added = new ParcelItem(number, outline.Segments) { Owner = site };
        owner.Database.Add(added with { Name = UniqueNames.Numbered(owner.Database.Store, added, "Parcel") });
        if (eraseEntity)
        {
            entity.Owner.ObjectId.GetObject(OpenMode.ForWrite).Erase();
        }
    }
}
