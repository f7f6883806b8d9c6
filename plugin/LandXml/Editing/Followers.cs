using CadBridge.Core;

namespace CadBridge.LandXml;

/// <summary>What follows a surface or an alignment: ground profiles, sample lines and their sections.</summary>
public static class Followers
{
    /// <summary>The ground along an alignment, by station.</summary>
    public static ImmutableArray<Pvi> Ground(AlignmentItem alignment, Tin surface) =>
        Shifted(surface.Sample(alignment.Route), alignment.StartStation);

    internal static ImmutableArray<Pvi> Shifted(ImmutableArray<Pvi> points, double by) =>
        [.. points.Select(point => point with { Station = point.Station + by })];

    internal static bool AreAffected(Item before, Item after) => (before, after) switch
    {
        (SurfaceItem old, SurfaceItem now) => SurfaceSteps.Differ(old, now),
        (AlignmentItem old, AlignmentItem now) => old.Parts != now.Parts || old.StartStation != now.StartStation,
        _ => false,
    };

    internal static IEnumerable<Item> Of(ItemStore store, Item leader)
    {
        var lines = leader is AlignmentItem
            ? store.Referring<SampleGroupItem>(leader.Handle).SelectMany(group => store.Referring<SampleLineItem>(group.Handle)).ToList()
            : [];
        var sections = lines.Select(line => line.Handle).Append(leader.Handle).SelectMany(store.Referring<SectionItem>);
        return store.Referring<ProfileItem>(leader.Handle).Where(profile => profile.Surface != 0)
            .Concat<Item>(lines)
            .Concat(sections.Where(section => SampleLines.IsDynamic(store, section)));
    }

    /// <param name="before">The surface or alignment as it was when its followers last matched it.</param>
    internal static void Update(SiteDrawing drawing, Item before)
    {
        var store = drawing.Store;
        foreach (var follower in Of(store, before).ToList())
        {
            drawing.Cancellation.ThrowIfCancellationRequested();
            store.Put(follower.Handle, follower switch
            {
                ProfileItem profile => profile with
                {
                    Pvis = Ground(store.Get<AlignmentItem>(profile.Owner), store.Get<SurfaceItem>(profile.Surface).Tin),
                },
                SampleLineItem line => SampleLines.Moved(line, (AlignmentItem)before, store.Get<AlignmentItem>(before.Handle)),
                _ => SampleLines.Sampled(store, (SectionItem)follower),
            });
        }
    }

    /// <summary>An item once it no longer names another that is being erased.</summary>
    internal static Item Without(Item item, Item erased)
    {
        long Kept(long handle) => handle == erased.Handle ? 0 : handle;
        return item switch
        {
            AlignmentItem alignment => alignment with
            {
                Site = Kept(alignment.Site),
                Offset = alignment.Offset?.Parent == erased.Handle ? null : alignment.Offset,
            },
            ProfileItem profile => profile with { Surface = 0 },
            SampleGroupItem group => group with { Sources = group.Sources.RemoveAll(source => source.Surface == erased.Handle) },
            SectionItem section => section with { Surface = 0 },
            NetworkItem network => network with { ReferenceSurface = 0 },
            PipeItem pipe => pipe with
            {
                StartStructure = Kept(pipe.StartStructure),
                EndStructure = Kept(pipe.EndStructure),
                ReferenceSurface = Kept(pipe.ReferenceSurface),
            },
            StructureItem structure => structure with { ReferenceSurface = 0 },
            FeatureLineItem line => line with { Site = 0 },
            _ => throw CadException.Invalid($"\"{item.Name}\" is built on \"{erased.Name}\". Erase it first."),
        };
    }
}
