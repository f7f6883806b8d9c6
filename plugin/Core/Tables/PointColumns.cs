using System.Text.RegularExpressions;

namespace CadBridge.Core;

/// <summary>The order of a point file's columns, a letter each as in PNEZD. A dash is a column to pass over.</summary>
public sealed partial class PointColumns
{
    private const string Legend = "P for the point, N northing, E easting, Z elevation, D description, and - to pass over a column";

    internal PointColumns(string letters)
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

    /// <summary>For a file whose own text does not settle its columns.</summary>
    internal static CadException Needed(string reason) =>
        CadException.Invalid($"{reason}. Give the format, such as PNEZD or PENZD: {Legend}.");

    [GeneratedRegex(@"\(.*\)|[\s,]")]
    private static partial Regex Remark();
}
