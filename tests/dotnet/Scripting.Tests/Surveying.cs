// A small API for scripts to call, look up and misspell.
namespace Surveying;

public readonly record struct Position(double X, double Y);

public class Marker
{
    public event EventHandler? Moved;

    public string Name { get; set; } = "";

    public virtual void Explode() => Moved?.Invoke(this, EventArgs.Empty);
}

public sealed class Peg : Marker
{
    public double Elevation { get; } = 12.5;

    public double NetVolume => Elevation * 2;

    public string[] Sources => [Name];

    public double ElevationAt(double station, double offset) => Elevation + station + offset;

    public override void Explode() => Name = "";
}

/// <summary>Writes files in the ways of the hosts' own members.</summary>
public static class Solids
{
    public static void CreateAtDepthToFile(double depth, ref string fileName) => File.WriteAllText(fileName, $"{depth > 0}");

    public static string ExportAsProfile(string profileName) => profileName;
}

/// <summary>Stands for a COM object.</summary>
public sealed class Sheet
{
    public int Saves { get; private set; }

    public void SaveAs(string target) => File.WriteAllText(target, $"{++Saves > 0}");

    public int Export(int copies) => Saves += copies;
}

/// <summary>Shares its name with a type in another imported namespace.</summary>
public sealed record Timer(int Laps);
