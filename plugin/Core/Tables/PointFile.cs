using System.Globalization;

namespace CadBridge.Core;

/// <param name="Name">The point's number or name as written. Empty if the file gives none.</param>
/// <param name="X">The easting.</param>
/// <param name="Y">The northing.</param>
/// <param name="Z">NaN if the point has no elevation.</param>
public readonly record struct FilePoint(int Line, string Name, double X, double Y, double Z, string Description)
{
    /// <summary>Null unless the name is a whole number.</summary>
    public long? Number => long.TryParse(Name, NumberStyles.None, CultureInfo.InvariantCulture, out var number) ? number : null;
}

/// <summary>The points of a survey file, in its order.</summary>
/// <param name="Format">The columns that were read, as in PNEZD.</param>
/// <param name="PassedOver">The titles, headers and comments.</param>
public sealed record PointFile(string Path, string Format, IReadOnlyList<FilePoint> Points, IReadOnlyList<CsvRow> PassedOver)
{
    private const int RowsShown = 5;

    /// <summary>How the file was understood, for a reply.</summary>
    public object Summary => new
    {
        Format,
        Points = Points.Count,
        PassedOver = new
        {
            Total = PassedOver.Count,
            Items = PassedOver.Take(RowsShown).Select(row => new { row.Line, Text = Names.Shorten(string.Join(' ', row.Cells), 60) }),
        },
    };

    /// <summary>The points, each with an elevation. A format without Z puts them all at 0.</summary>
    /// <param name="noElevation">What becomes of a point whose elevation is blank: refuse, skip or zero.</param>
    public IReadOnlyList<FilePoint> WithElevations(string noElevation = "refuse")
    {
        var blank = Points.Where(point => double.IsNaN(point.Z)).Select(point => point.Line).ToList();
        return noElevation.ToLowerInvariant() switch
        {
            not ("refuse" or "skip" or "zero") => throw CadException.Invalid("noElevation is refuse, skip or zero."),
            _ when blank.Count == 0 => Points,
            var choice when choice == "zero" || !Format.Contains('Z', StringComparison.Ordinal) =>
                [.. Points.Select(point => double.IsNaN(point.Z) ? point with { Z = 0 } : point)],
            "skip" => [.. Points.Where(point => !double.IsNaN(point.Z))],
            _ => throw CadException.Invalid(FormattableString.Invariant(
                $"Line {blank[0]} of \"{Path}\" has no elevation ({blank.Count} such in all). Set noElevation to skip or zero.")),
        };
    }
}
