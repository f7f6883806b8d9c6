using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <param name="Objects">Those that were measured, wholly or in part.</param>
/// <param name="Unmeasured">How many objects add less to these figures than they should.</param>
public sealed record QuantityRow(string Name, int Objects, double CurveLength, double SurfaceArea, double Volume, int Unmeasured)
{
    /// <summary>Null unless the take-off is by level.</summary>
    public string? Level { get; init; }
}

/// <summary>A take-off. Each object is in the sum, or listed with the reason; one that is listed as "partly" is in both.</summary>
public sealed class Quantities
{
    private readonly Dictionary<(int Level, string Name), QuantityRow> groups = [];
    private readonly SortedDictionary<string, int> countedOnly = new(StringComparer.Ordinal);
    private readonly List<LeftOut> unmeasured = [];
    private readonly TableUnits? units;
    private readonly Storeys? storeys;
    private int objectCount;

    /// <param name="groupOf">The row for a part. Null leaves the part out of the scope.</param>
    /// <param name="storeys">Gives each level rows of its own.</param>
    public Quantities(IEnumerable<ModelObject> objects, Func<ModelPart, string?> groupOf, TableUnits? units = null, Storeys? storeys = null)
    {
        (this.units, this.storeys) = (units, storeys);
        foreach (var item in objects)
        {
            Add(item, item.Parts().ToLookup(part => (storeys?.IndexOf(part) ?? -1, groupOf(part))));
        }
    }

    /// <summary>An instance whose members fall in several rows counts in each of them, and once here.</summary>
    public object Sum => new
    {
        Objects = objectCount,
        CurveLength = Groups.Sum(row => row.CurveLength),
        SurfaceArea = Groups.Sum(row => row.SurfaceArea),
        Volume = Groups.Sum(row => row.Volume),
    };

    public IEnumerable<QuantityRow> Groups =>
        groups.OrderBy(row => row.Key.Level).ThenBy(row => row.Key.Name, StringComparer.Ordinal).Select(row => InUnits(row.Value));

    /// <summary>By kind, the counted objects that have no length, area or volume, such as text and clipping planes.</summary>
    public IReadOnlyDictionary<string, int> CountedOnly => countedOnly;

    public IReadOnlyList<LeftOut> Unmeasured => unmeasured;

    private static bool HasSize(ModelPart part) => part.IsCurve() || part.IsBody() || part.Unreachable is not null;

    private QuantityRow InUnits(QuantityRow row) => units is null ? row : row with
    {
        CurveLength = units.Length(row.CurveLength),
        SurfaceArea = units.Area(row.SurfaceArea),
        Volume = units.Volume(row.Volume),
    };

    private void Add(ModelObject item, ILookup<(int Level, string? Name), ModelPart> partsByGroup)
    {
        var inScope = partsByGroup.Where(parts => parts.Key.Name is not null).ToList();
        List<LeftOut> failures = [];
        var isCounted = false;
        foreach (var parts in inScope)
        {
            isCounted |= AddToRow((parts.Key.Level, parts.Key.Name!), [.. parts.Where(HasSize)], failures);
        }

        objectCount += isCounted ? 1 : 0;
        if (PartWork.Merge(failures, partly: isCounted) is { } entry)
        {
            unmeasured.Add(entry);
        }

        if (isCounted && !inScope.Exists(parts => parts.Any(HasSize)))
        {
            countedOnly[item.Kind] = countedOnly.GetValueOrDefault(item.Kind) + 1;
        }
    }

    /// <summary>Adds one object's parts to a row, and says whether the object counts there.</summary>
    private bool AddToRow((int Level, string Name) key, List<ModelPart> parts, List<LeftOut> failures)
    {
        var row = groups.GetValueOrDefault(key) ?? new(key.Name, 0, 0, 0, 0, 0) { Level = storeys?.NameOf(key.Level) };
        var isCounted = parts.Count == 0;
        void MeasurePart(ModelPart part)
        {
            var geometry = part.Placed();
            row = geometry is Curve curve
                ? row with { CurveLength = row.CurveLength + Measure.Length(curve) }
                : row with { SurfaceArea = row.SurfaceArea + Measure.Area(geometry).Amount };
            isCounted = true;
            row = geometry is Curve ? row : row with { Volume = row.Volume + Measure.Volume(geometry).Amount };
        }

        List<LeftOut> failed = [.. parts.Select(part => PartWork.Try(part, MeasurePart)).OfType<LeftOut>()];
        failures.AddRange(failed);
        groups[key] = row with { Objects = row.Objects + (isCounted ? 1 : 0), Unmeasured = row.Unmeasured + Math.Min(failed.Count, 1) };
        return isCounted;
    }
}
