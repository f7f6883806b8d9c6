namespace Autodesk.Civil.DatabaseServices;

public enum StationEquationType
{
    Decreasing = 0,
    Increasing = 1,
}

public class StationEquation
{
    private readonly Equation equation;

    internal StationEquation(Equation equation, AlignmentItem alignment) =>
        (this.equation, StationBack) = (equation, Stationing.Back(equation, alignment.Equations));

    public double RawStationBack => equation.RawStation;

    public double StationBack { get; }

    public double StationAhead => equation.Ahead;

    public StationEquationType EquationType => equation.IsDecreasing ? StationEquationType.Decreasing : StationEquationType.Increasing;
}

public sealed class StationEquationCollection : IEnumerable<StationEquation>
{
    private readonly Alignment alignment;

    internal StationEquationCollection(Alignment alignment) => this.alignment = alignment;

    public int Count => alignment.Data.Equations.Length;

    public StationEquation this[int index] => new(alignment.Data.Equations[Listing.Checked(index, Count)], alignment.Data);

    public StationEquation Add(double rawStationBack, double stationAhead, StationEquationType stationEquationType)
    {
        var isFree = alignment.Data.Equations.All(other => other.RawStation != rawStationBack);
        Faults.UnlessValid(alignment.Holds(rawStationBack) && isFree, $"Station {rawStationBack} is off the alignment or has an equation.");
        var added = new Equation(rawStationBack, Faults.Finite(stationAhead), stationEquationType == StationEquationType.Decreasing);
        alignment.Change<AlignmentItem>(item => item with { Equations = [.. item.Equations.Add(added).OrderBy(each => each.RawStation)] });
        return new(added, alignment.Data);
    }

    public void Remove(int index) => alignment.Change<AlignmentItem>(item => item with { Equations = item.Equations.RemoveAt(index) });

    public IEnumerator<StationEquation> GetEnumerator() => Listing.Of(Count, index => this[index]);

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

public class DesignSpeed
{
    private readonly Alignment alignment;
    private SpeedItem speed;

    internal DesignSpeed(Alignment alignment, SpeedItem speed) => (this.alignment, this.speed) = (alignment, speed);

    public double Station => speed.Station;

    public double Value => speed.Speed;

    public string Comment
    {
        get => speed.Comment;
        set
        {
            var changed = speed with { Comment = value };
            alignment.Change<AlignmentItem>(item => item with { Speeds = item.Speeds.Replace(speed, changed) });
            speed = changed;
        }
    }
}

public sealed class DesignSpeedCollection : IEnumerable<DesignSpeed>
{
    private readonly Alignment alignment;

    internal DesignSpeedCollection(Alignment alignment) => this.alignment = alignment;

    public int Count => alignment.Data.Speeds.Length;

    public DesignSpeed this[int index] => new(alignment, alignment.Data.Speeds[Listing.Checked(index, Count)]);

    public DesignSpeed Add(double station, double speed)
    {
        Faults.UnlessValid(alignment.Holds(station), $"Station {station} is not on the alignment.");
        var added = new SpeedItem(station, Faults.Positive(speed));
        alignment.Change<AlignmentItem>(item => item with { Speeds = [.. item.Speeds.Add(added).OrderBy(each => each.Station)] });
        return new(alignment, added);
    }

    public void Remove(int Index) => alignment.Change<AlignmentItem>(item => item with { Speeds = item.Speeds.RemoveAt(Index) });

    public IEnumerator<DesignSpeed> GetEnumerator() => Listing.Of(Count, index => this[index]);

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

public sealed class SuperelevationCurveCollection
{
    internal SuperelevationCurveCollection(int count) => Count = count;

    public int Count { get; }
}
