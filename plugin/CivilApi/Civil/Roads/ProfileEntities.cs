namespace Autodesk.Civil.DatabaseServices;

public enum ProfileEntityType
{
    Tangent = 257,
    Circular = 258,
    ParabolaSymmetric = 259,
    ParabolaAsymmetric = 260,
    None = 262,
}

public enum VerticalCurveType
{
    Sag = 769,
    Crest = 770,
}

public sealed class ProfileEntityCollection : IEnumerable<ProfileEntity>
{
    private readonly Profile profile;

    internal ProfileEntityCollection(Profile profile) => this.profile = profile;

    public int Count => profile.Data.Line.Pieces.Length;

    public ProfileEntity this[int index] => ProfileEntity.Of(profile.Data.Line.Pieces[Listing.Checked(index, Count)]);

    public ProfileParabolaSymmetric AddFreeSymmetricParabolaByPVIAndCurveLength(ProfilePVI attachProfilePVI, double curveLength) =>
        (ProfileParabolaSymmetric)Attach(attachProfilePVI, VerticalCurves.Symmetric(attachProfilePVI.Data, curveLength));

    public ProfileParabolaSymmetric AddFreeSymmetricParabolaByPVIAndK(ProfilePVI attachProfilePVI, double k)
    {
        var percentChange = 100 * Math.Abs(attachProfilePVI.GradeOut - attachProfilePVI.GradeIn);
        return AddFreeSymmetricParabolaByPVIAndCurveLength(attachProfilePVI, k * percentChange);
    }

    public ProfileParabolaAsymmetric AddFreeAsymmetricParabolaByPVIAndLengths(
        ProfilePVI attachProfilePVI, double length1, double length2) =>
        (ProfileParabolaAsymmetric)Attach(attachProfilePVI, VerticalCurves.Asymmetric(attachProfilePVI.Data, length1, length2));

    public ProfileCircular AddFreeCircularCurveByPVIAndRadius(ProfilePVI attachProfilePVI, double radius) =>
        (ProfileCircular)Attach(attachProfilePVI, VerticalCurves.Circular(attachProfilePVI.Data, radius));

    public IEnumerator<ProfileEntity> GetEnumerator() => Listing.Of(Count, index => this[index]);

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    private static ProfileEntity Attach(ProfilePVI pvi, Pvi rounded)
    {
        Faults.UnlessValid(pvi.PVIType == ProfileEntityType.Tangent, $"The PVI at {pvi.Station} is an end, or has a curve already.");
        pvi.Data = rounded;
        return pvi.VerticalCurve;
    }
}

public abstract class ProfileEntity
{
    private protected ProfileEntity(GradePiece piece) => Piece = piece;

    public ProfileEntityType EntityType => TypeOf(Piece.Curve);

    public double StartStation => Piece.Start;

    public double EndStation => Piece.End;

    public double StartElevation => Piece.StartElevation;

    public double EndElevation => Piece.ElevationAt(Piece.End);

    public double Length => Piece.Length;

    private protected GradePiece Piece { get; }

    private protected VerticalCurveType Shape => Piece.IsCrest ? VerticalCurveType.Crest : VerticalCurveType.Sag;

    // A curve that is nowhere level has its high or low point at an end.
    private protected double Extreme => Piece.LevelStation ?? (Piece.IsCrest == (Piece.GradeIn > 0) ? Piece.End : Piece.Start);

    internal static ProfileEntityType TypeOf(VerticalCurveKind curve) => curve switch
    {
        VerticalCurveKind.SymmetricParabola => ProfileEntityType.ParabolaSymmetric,
        VerticalCurveKind.AsymmetricParabola => ProfileEntityType.ParabolaAsymmetric,
        VerticalCurveKind.Circular => ProfileEntityType.Circular,
        _ => ProfileEntityType.Tangent,
    };

    internal static ProfileEntity Of(GradePiece piece) => piece.Curve switch
    {
        VerticalCurveKind.SymmetricParabola => new ProfileParabolaSymmetric(piece),
        VerticalCurveKind.AsymmetricParabola => new ProfileParabolaAsymmetric(piece),
        VerticalCurveKind.Circular => new ProfileCircular(piece),
        _ => new ProfileTangent(piece),
    };
}

public class ProfileTangent : ProfileEntity
{
    internal ProfileTangent(GradePiece piece)
        : base(piece)
    {
    }

    public double Grade => Piece.GradeIn;
}
