using System.Text.RegularExpressions;

namespace CadBridge.Core;

/// <summary>The order of a point file's columns, a letter each as in PNEZD. A dash is a column to pass over.</summary>
public sealed partial class PointColumns
{
    private const string Legend = "P for the point, N northing, E easting, Z elevation, D description, and - to pass over a column";

    // The first name that a header has decides, so "number" is the point even beside "name".
    private static readonly (char Letter, string[] Names)[] Titles =
    [
        ('P', ["p", "point", "pointnumber", "pointno", "pointid", "pt", "ptno", "pnt", "number", "no", "nr",
            "pointname", "name", "id", "点号", "点名"]),
        ('N', ["n", "northing", "north", "hochwert", "北坐标", "y"]),
        ('E', ["e", "easting", "east", "rechtswert", "东坐标", "x"]),
        ('Z', ["z", "elevation", "pointelevation", "elev", "el", "level", "rl", "height", "h", "höhe", "高程"]),
        ('D', ["d", "description", "rawdescription", "desc", "code", "描述", "编码"]),
    ];

    private PointColumns(string letters)
    {
        Letters = letters;
        (Name, North, East, Elevation, Description) = (Place('P'), Place('N'), Place('E'), Place('Z'), Place('D'));
        Coordinates = Elevation < 0 ? [East, North] : [East, North, Elevation];

        int Place(char letter) => letters.IndexOf(letter, StringComparison.Ordinal);
    }

    public string Letters { get; }

    internal int Name { get; }

    internal int North { get; }

    internal int East { get; }

    internal int Elevation { get; }

    internal int Description { get; }

    internal int[] Coordinates { get; }

    /// <summary>X and Y stand for E and N. Civil 3D's names of formats work too, as in "PNEZD (comma delimited)".</summary>
    public static PointColumns Parse(string format)
    {
        var letters = Remark().Replace(format, "").ToUpperInvariant().Replace('X', 'E').Replace('Y', 'N');
        var named = letters.Replace("-", "", StringComparison.Ordinal);
        return named.All("PNEZD".Contains) && named.Distinct().Count() == named.Length && "NE".All(named.Contains)
            ? new(letters)
            : throw CadException.Invalid(
                $"\"{Names.Shorten(format)}\" is no point format. Give one such as PNEZD, PENZD or XYZ: {Legend}.");
    }

    internal static CadException Unknown(string path) => CadException.Invalid(
        $"\"{path}\" has no header that names its northing and easting, and numbers cannot show which is which. "
        + $"Give the format, such as PNEZD or PENZD: {Legend}.");

    /// <summary>Null unless the row names a northing and an easting.</summary>
    internal static PointColumns? OfHeader(CsvRow row)
    {
        var titles = TitlesIn(row);
        var letters = new string('-', titles.Length).ToCharArray();
        foreach (var (letter, names) in Titles)
        {
            if (names.Select(name => Array.IndexOf(titles, name)).FirstOrDefault(place => place >= 0, -1) is var column and >= 0)
            {
                letters[column] = letter;
            }
        }

        return "NE".All(letters.Contains) ? new(new(letters)) : null;
    }

    /// <summary>Surveyors in many countries call the northing X, so a header of X and Y allows either order.</summary>
    internal bool AgreesWith(CsvRow header) =>
        OfHeader(header) is not { } named
        || ((named.Elevation == Elevation || named.Elevation < 0 || Elevation < 0)
            && ((named.East, named.North) == (East, North)
                || ((named.North, named.East) == (East, North) && TitlesIn(header)[named.East] == "x")));

    private static string[] TitlesIn(CsvRow row) => Array.ConvertAll(row.Cells, cell => Decoration().Replace(cell.ToLowerInvariant(), ""));

    [GeneratedRegex(@"\(.*\)|[\s,]")]
    private static partial Regex Remark();

    // A unit in brackets, and all but letters: "Northing (m)", "Point No." and "# X".
    [GeneratedRegex(@"[(\[][^()\[\]]*[)\]]|\P{L}")]
    private static partial Regex Decoration();
}
