namespace Autodesk.Civil.DatabaseServices;

public abstract class PointGroupQuery
{
    private protected PointGroupQuery()
    {
    }

    /// <summary>Says what the query asks for, though not in the words that Civil 3D would use.</summary>
    public string QueryString
    {
        get
        {
            var (included, excluded) = (Query.IncludesAll ? "All points" : Describe(Query.Include), Describe(Query.Exclude));
            return excluded.Length == 0 ? included : $"({included}) AND NOT ({excluded})";
        }
    }

    internal PointQuery Query { get; set; } = new(false, new(), new());

    private static string Describe(PointFilter filter)
    {
        (string Field, string List)[] terms =
        [
            ("PointNumber", filter.Numbers),
            ("RawDescription", filter.Descriptions),
            ("Elevation", filter.Elevations),
            ("Name", filter.Names),
        ];
        return string.Join(" OR ", terms.Where(term => term.List.Length > 0).Select(term => $"{term.Field}='{term.List}'"));
    }
}

public class StandardPointGroupQuery : PointGroupQuery
{
    public bool IncludeAllPoints
    {
        get => Query.IncludesAll;
        set => Query = Query with { IncludesAll = value };
    }

    public string IncludeNumbers
    {
        get => Query.Include.Numbers;
        set => Query = Query with { Include = Query.Include with { Numbers = value } };
    }

    public string IncludeRawDescriptions
    {
        get => Query.Include.Descriptions;
        set => Query = Query with { Include = Query.Include with { Descriptions = value } };
    }

    public string IncludeElevations
    {
        get => Query.Include.Elevations;
        set => Query = Query with { Include = Query.Include with { Elevations = value } };
    }

    public string IncludeNames
    {
        get => Query.Include.Names;
        set => Query = Query with { Include = Query.Include with { Names = value } };
    }

    public string ExcludeNumbers
    {
        get => Query.Exclude.Numbers;
        set => Query = Query with { Exclude = Query.Exclude with { Numbers = value } };
    }

    public string ExcludeRawDescriptions
    {
        get => Query.Exclude.Descriptions;
        set => Query = Query with { Exclude = Query.Exclude with { Descriptions = value } };
    }

    public string ExcludeElevations
    {
        get => Query.Exclude.Elevations;
        set => Query = Query with { Exclude = Query.Exclude with { Elevations = value } };
    }

    public string ExcludeNames
    {
        get => Query.Exclude.Names;
        set => Query = Query with { Exclude = Query.Exclude with { Names = value } };
    }
}
