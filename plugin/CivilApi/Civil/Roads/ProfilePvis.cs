namespace Autodesk.Civil.DatabaseServices;

/// <summary>Known by its station, so it lasts while others are added and removed.</summary>
public class ProfilePVI
{
    private readonly Profile profile;
    private double station;

    internal ProfilePVI(Profile profile, double station) => (this.profile, this.station) = (profile, station);

    public double Station
    {
        get => Data.Station;
        set
        {
            Data = Data with { Station = Faults.Finite(value) };
            station = value;
        }
    }

    public double Elevation
    {
        get => Data.Elevation;
        set => Data = Data with { Elevation = Faults.Finite(value) };
    }

    public double GradeIn => Index > 0
        ? GradeLine.Grade(profile.Data.Pvis[Index - 1], Data)
        : throw new InvalidOperationException("The first PVI has no grade in.");

    public double GradeOut => Index < profile.Data.Pvis.Length - 1
        ? GradeLine.Grade(Data, profile.Data.Pvis[Index + 1])
        : throw new InvalidOperationException("The last PVI has no grade out.");

    public ProfileEntityType PVIType => IsEnd ? ProfileEntityType.None : ProfileEntity.TypeOf(Data.Curve);

    public ProfileEntity VerticalCurve => Data.Curve == VerticalCurveKind.None || IsEnd
        ? throw new InvalidOperationException("The PVI has no vertical curve.")
        : ProfileEntity.Of(GradePiece.Around(Data, GradeIn, GradeOut));

    internal int Index => profile.Data.Pvis.BinarySearch(new(station, 0), ProfilePVICollection.ByStation) is >= 0 and var index
        ? index
        : throw new InvalidOperationException("The PVI has been removed.");

    internal bool IsEnd => Index == 0 || Index == profile.Data.Pvis.Length - 1;

    internal Pvi Data
    {
        get => profile.Data.Pvis[Index];
        set => profile.Edit(pvis => pvis.SetItem(Index, value));
    }
}

public sealed class ProfilePVICollection : IEnumerable<ProfilePVI>
{
    internal static readonly Comparer<Pvi> ByStation = Comparer<Pvi>.Create((first, second) => first.Station.CompareTo(second.Station));

    private readonly Profile profile;

    internal ProfilePVICollection(Profile profile) => this.profile = profile;

    public int Count => profile.Data.Pvis.Length;

    public ProfilePVI this[int index] => new(profile, profile.Data.Pvis[Listing.Checked(index, Count)].Station);

    public ProfilePVI GetPVIAt(double station, double elevation) =>
        this.MinBy(pvi => double.Hypot(pvi.Station - station, pvi.Elevation - elevation))
        ?? throw new ArgumentException("The profile has no PVI.");

    public ProfilePVI AddPVI(double station, double elevation) => Add(new(station, elevation));

    public ProfilePVI AddPVIArc(double station, double elevation, double radius) =>
        Add(VerticalCurves.Circular(new(station, elevation), radius));

    public ProfilePVI AddPVISymParabola(double station, double elevation, double curveLength) =>
        Add(VerticalCurves.Symmetric(new(station, elevation), curveLength));

    public ProfilePVI AddPVIAsymParabola(double station, double elevation, double tangentLen1, double tangentLen2) =>
        Add(VerticalCurves.Asymmetric(new(station, elevation), tangentLen1, tangentLen2));

    public void RemoveAt(int index)
    {
        Faults.UnlessValid(!this[index].IsEnd, $"The first and last PVI cannot be removed.");
        profile.Edit(pvis => pvis.RemoveAt(index));
    }

    public void Remove(ProfilePVI profilePVI) => RemoveAt(profilePVI.Index);

    public IEnumerator<ProfilePVI> GetEnumerator() => Listing.Of(Count, index => this[index]);

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    private ProfilePVI Add(Pvi pvi)
    {
        var alignment = (Alignment)profile.AlignmentId.GetObject(OpenMode.ForRead);
        var place = ~profile.Data.Pvis.BinarySearch(pvi, ByStation);
        Faults.UnlessValid(alignment.Holds(pvi.Station), $"Station {pvi.Station} is not on \"{alignment.Name}\".");
        Faults.UnlessValid(place >= 0, $"Station {pvi.Station} has a PVI already.");
        Faults.UnlessValid(pvi.Curve == VerticalCurveKind.None || (place > 0 && place < Count), $"An end PVI cannot have a curve.");
        profile.Edit(pvis => pvis.Insert(place, pvi));
        return this[place];
    }
}

internal static class VerticalCurves
{
    public static Pvi Symmetric(Pvi at, double length) =>
        Asymmetric(at, length / 2, length / 2) with { Curve = VerticalCurveKind.SymmetricParabola };

    public static Pvi Asymmetric(Pvi at, double lengthIn, double lengthOut) => at with
    {
        Curve = VerticalCurveKind.AsymmetricParabola,
        LengthIn = Faults.Positive(lengthIn),
        LengthOut = Faults.Positive(lengthOut),
    };

    public static Pvi Circular(Pvi at, double radius) => at with { Curve = VerticalCurveKind.Circular, Radius = Faults.Positive(radius) };
}
