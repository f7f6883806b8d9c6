using System.Text.RegularExpressions;

namespace CadBridge.Core;

/// <summary>A row that names the columns of a point file, and how far it can be trusted.</summary>
internal sealed partial class PointHeader
{
    // The first name that a header has decides, so "number" is the point even beside "name".
    private static readonly string[] Northings = ["northing", "north", "hochwert", "北坐标", "n"];
    private static readonly string[] Eastings = ["easting", "east", "rechtswert", "东坐标", "e"];

    // These may as well be the height of a tree or a pole.
    private static readonly string[] Heights = ["height", "h", "höhe"];

    private static readonly (char Letter, string[] Names)[] OtherTitles =
    [
        ('P', ["p", "point", "pointnumber", "pointno", "pointid", "pt", "ptno", "pnt", "number", "no", "nr",
            "pointname", "name", "id", "点号", "点名", "n"]),
        ('Z', ["z", "elevation", "pointelevation", "elev", "el", "level", "rl", "高程", .. Heights]),
        ('D', ["d", "description", "rawdescription", "desc", "code", "描述", "编码"]),
    ];

    private readonly bool namesAxes;

    private PointHeader(CsvRow row, string[] titles, (int North, int East) plan, char delimiter)
    {
        Row = row;
        Columns = new(LettersOf(titles, plan));
        namesAxes = titles[plan.East] == "x";
        MayBeShifted = delimiter == ' ' && Columns.Letters.TrimEnd('-').Contains('-', StringComparison.Ordinal);

        var elevation = Columns.Elevation;
        var isElevationSure = elevation >= 0 && !Heights.Contains(titles[elevation]);
        var afterPlan = Enumerable.Range(0, elevation < 0 ? titles.Length : elevation).Skip(Math.Max(plan.North, plan.East));
        PossibleElevations = isElevationSure ? [] : [.. afterPlan.Where(column => Columns.Letters[column] == '-')];
    }

    public CsvRow Row { get; }

    public PointColumns Columns { get; }

    /// <summary>Between spaces, a word that names nothing may be no column at all, as in "Pt No", "Easting (m)" and "# X".</summary>
    public bool MayBeShifted { get; }

    /// <summary>Columns that stand where the elevation would, under a title that we do not know, while no other is sure to be it.</summary>
    public int[] PossibleElevations { get; }

    /// <summary>Null unless the row names a northing and an easting, or an X and a Y.</summary>
    public static PointHeader? Of(CsvRow row, char delimiter)
    {
        // Between spaces, "Sec 12 T 4 N R 3 E" has the words of a header too.
        if (delimiter == ' ' && row.Cells.Any(WrittenNumber.IsOne))
        {
            return null;
        }

        // They count only in pairs: beside X and Y, N is the point's number.
        var titles = Array.ConvertAll(row.Cells, TitleOf);
        (int North, int East)[] pairs =
        [
            (Find(titles, Northings), Find(titles, Eastings)),
            (Find(titles, ["y"]), Find(titles, ["x"])),
        ];
        return pairs.Where(pair => pair is ( >= 0, >= 0)).Select(plan => new PointHeader(row, titles, plan, delimiter)).FirstOrDefault();
    }

    /// <summary>Surveyors in many countries call the northing X, so a header of X and Y allows either order.</summary>
    public bool Allows(PointColumns format)
    {
        if (MayBeShifted)
        {
            return namesAxes || (format.East < format.North) == (Columns.East < Columns.North);
        }

        var plan = (format.East, format.North);
        var planAgrees = plan == (Columns.East, Columns.North) || (namesAxes && plan == (Columns.North, Columns.East));
        var bothHaveElevations = format.Elevation >= 0 && Columns.Elevation >= 0;
        return planAgrees
            && (!bothHaveElevations || format.Elevation == Columns.Elevation || PossibleElevations.Contains(format.Elevation));
    }

    private static string LettersOf(string[] titles, (int North, int East) plan)
    {
        var letters = new string('-', titles.Length).ToCharArray();
        (letters[plan.North], letters[plan.East]) = ('N', 'E');
        foreach (var (letter, names) in OtherTitles)
        {
            if (Find(titles, names) is var column and >= 0 && letters[column] == '-')
            {
                letters[column] = letter;
            }
        }

        return new(letters);
    }

    private static int Find(string[] titles, string[] names) =>
        names.Select(name => Array.IndexOf(titles, name)).FirstOrDefault(column => column >= 0, -1);

    /// <summary>Its letters, without a unit in brackets. In "X (north)" it is the brackets that count.</summary>
    private static string TitleOf(string cell)
    {
        var title = cell.ToLowerInvariant();
        var remark = NonLetters().Replace(Brackets().Match(title).Value, "");
        return Northings.Contains(remark) || Eastings.Contains(remark) ? remark : NonLetters().Replace(Brackets().Replace(title, ""), "");
    }

    [GeneratedRegex(@"[(\[][^()\[\]]*[)\]]")]
    private static partial Regex Brackets();

    [GeneratedRegex(@"\P{L}")]
    private static partial Regex NonLetters();
}
