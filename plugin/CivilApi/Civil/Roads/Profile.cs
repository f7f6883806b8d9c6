using Autodesk.Civil.DatabaseServices.Styles;

namespace Autodesk.Civil.DatabaseServices;

public enum ProfileType
{
    EG = 0,
    FG = 1,
}

public sealed class Profile : Feature
{
    internal Profile()
    {
    }

    public ProfileType ProfileType => Data.IsGround ? ProfileType.EG : ProfileType.FG;

    public ObjectId AlignmentId => Database.Id(Item.Owner);

    public ObjectId DataSourceId => Database.Id(Data.Surface);

    public double StartingStation => Filled.Pvis[0].Station;

    public double EndingStation => Filled.Pvis[^1].Station;

    public double Length => EndingStation - StartingStation;

    public double ElevationMin => Filled.Line.Lowest ?? throw Unknown("lowest");

    public double ElevationMax => Filled.Line.Highest ?? throw Unknown("highest");

    public ProfilePVICollection PVIs => new(this);

    public ProfileEntityCollection Entities => new(this);

    internal ProfileItem Data => Drawing.Settled<ProfileItem>(Read<ProfileItem>().Handle);

    private ProfileItem Filled => Data.Line.Pieces.IsEmpty ? throw new InvalidOperationException($"\"{Name}\" has no geometry.") : Data;

    public static ObjectId CreateByLayout(
        string profileName, ObjectId alignmentId, ObjectId layerId, ObjectId styleId, ObjectId labelSetId) =>
        Create(Blank(alignmentId, layerId, styleId, labelSetId), profileName);

    public static ObjectId CreateFromSurface(
        string profileName, ObjectId alignmentId, ObjectId surfaceId, ObjectId layerId, ObjectId styleId, ObjectId labelSetId)
    {
        var surface = surfaceId.Database.Drawing.Settled<SurfaceItem>(surfaceId.Require<SurfaceItem>().Handle);
        var profile = Blank(alignmentId, layerId, styleId, labelSetId) with
        {
            IsGround = true,
            Surface = surface.Handle,
            Pvis = Followers.Ground(alignmentId.Require<AlignmentItem>(), surface.Tin),
        };
        return Create(profile, profileName);
    }

    public double ElevationAt(double station) => PieceAt(station).ElevationAt(station);

    public double GradeAt(double station) => PieceAt(station).GradeAt(station);

    /// <summary>Refuses PVIs whose curves do not fit.</summary>
    internal void Edit(Func<ImmutableArray<Pvi>, ImmutableArray<Pvi>> edit) => Change<ProfileItem>(item => item.Surface == 0
        ? item with { Pvis = item.Line.With(edit(item.Pvis)).Pvis }
        : throw new InvalidOperationException($"\"{Name}\" follows a surface, so its PVIs cannot be edited."));

    private static ProfileItem Blank(ObjectId alignmentId, ObjectId layerId, ObjectId styleId, ObjectId labelSetId)
    {
        StyleKinds.NameOf("ProfileLabelSet", labelSetId);
        return new(IsGround: false)
        {
            Owner = alignmentId.Require<AlignmentItem>().Handle,
            Layer = layerId.Require<LayerItem>().Name,
            Style = StyleKinds.NameOf(nameof(Profile), styleId),
        };
    }

    private static string Because(IEnumerable<CurveOverlap> overlaps) => string.Concat(overlaps.Take(3).Select(overlap =>
        FormattableString.Invariant($" Its vertical curves overlap from station {overlap.Start:0.###} to {overlap.End:0.###}.")));

    private InvalidOperationException Unknown(string extreme) =>
        new($"The {extreme} elevation of \"{Name}\" is not known.{Because(Data.Line.Overlaps)}");

    private GradePiece PieceAt(double station) => Data.Line.PieceAt(station) ?? throw new ArgumentException(
        FormattableString.Invariant($"\"{Name}\" has no elevation at station {station}.")
        + Because(Data.Line.Overlaps.Where(overlap => overlap.Start <= station && station <= overlap.End)));
}
