using Autodesk.Civil.DatabaseServices.Styles;

namespace Autodesk.Civil.DatabaseServices;

public sealed class SampleLineGroup : GeoEntity
{
    internal SampleLineGroup()
    {
    }

    public ObjectId ParentAlignmentId => Database.Id(Item.Owner);

    public static ObjectId Create(string groupName, ObjectId alignmentId) =>
        Create(new SampleGroupItem { Owner = alignmentId.Require<AlignmentItem>().Handle }, groupName);

    public ObjectIdCollection GetSampleLineIds() => Database.IdsUnder<SampleLineItem>(Handle.Value);

    public SectionSourceCollection GetSectionSources()
    {
        Database.FatalUnless(IsWriteEnabled, "GetSectionSources needs its group open for write.");
        return new([.. Store.All<SurfaceItem>().Select(surface => new SectionSource(this, surface))]);
    }
}

public enum SectionSourceType
{
    TinSurface = 0,
    Corridor = 2,
    CorridorSurface = 3,
    GridSurface = 6,
}

public enum SectionUpdateType
{
    Static = 0,
    Dynamic = 1,
}

public class SectionSource
{
    private readonly SampleLineGroup group;
    private readonly SurfaceItem surface;

    internal SectionSource(SampleLineGroup group, SurfaceItem surface) => (this.group, this.surface) = (group, surface);

    public ObjectId SourceId => group.Database.Id(surface.Handle);

    public string SourceName => surface.Name;

    public SectionSourceType SourceType => SectionSourceType.TinSurface;

    public bool IsSampled
    {
        get => Sampled is not null;
        set
        {
            if (value == IsSampled)
            {
                return;
            }

            SampledSurface? source = value ? new(surface.Handle) : null;
            Replace(source);
            SampleLines.SetSource(group.Database.Drawing, group.Handle.Value, surface.Handle, source);
        }
    }

    public SectionUpdateType UpdateMode
    {
        get => Required.IsDynamic ? SectionUpdateType.Dynamic : SectionUpdateType.Static;
        set => Replace(Required with { IsDynamic = value == SectionUpdateType.Dynamic });
    }

    public ObjectId StyleId
    {
        get => StyleKinds.IdOf(nameof(Section), Required.Style);
        set => Replace(Required with { Style = StyleKinds.NameOf(nameof(Section), value) });
    }

    private SampledSurface? Sampled => group.Read<SampleGroupItem>().Sources.FirstOrDefault(source => source.Surface == surface.Handle);

    private SampledSurface Required => Sampled ?? throw new InvalidOperationException($"\"{SourceName}\" is not sampled.");

    private void Replace(SampledSurface? source) => group.Change<SampleGroupItem>(item =>
    {
        var others = item.Sources.RemoveAll(other => other.Surface == surface.Handle);
        return item with { Sources = source is null ? others : others.Add(source) };
    });
}

public class SectionSourceCollection : IEnumerable<SectionSource>
{
    private readonly List<SectionSource> sources;

    internal SectionSourceCollection(List<SectionSource> sources) => this.sources = sources;

    public int Count => sources.Count;

    public SectionSource this[int index] => sources[index];

    public IEnumerator<SectionSource> GetEnumerator() => sources.GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
