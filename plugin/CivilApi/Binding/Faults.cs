using Autodesk.Civil;
using CadBridge.Core;

namespace CadBridge.CivilApi;

/// <summary>The exceptions that Civil 3D throws, and those for what only it can answer.</summary>
internal static class Faults
{
    public static void Unless(bool condition, ErrorStatus status)
    {
        if (!condition)
        {
            throw Status(status);
        }
    }

    public static void UnlessValid(bool condition, FormattableString message)
    {
        if (!condition)
        {
            throw new ArgumentException(FormattableString.Invariant(message));
        }
    }

    public static Exception Status(ErrorStatus status) => new Autodesk.AutoCAD.Runtime.Exception(status);

    public static PointNotOnEntityException OffSurface() => new("Point Outside Surface.");

    public static CadException NotInFile(string what, Item item) => new(Codes.FileError, $"The file gives no {what} for \"{item.Name}\".");

    public static CadException Unreadable(UnreadItem item) =>
        new(Codes.FileError, $"\"{item.Name}\" is kept as it is. {item.Cause} Mend it in the program that wrote the file.");

    public static CadException NeedsLive(string what) => new(Codes.NeedsLive, $"{what} needs Civil 3D, and this is the LandXML host.");

    /// <summary>The limit is that of reading a file, so that what is saved opens again.</summary>
    public static double Finite(double value) =>
        Math.Abs(value) < 1e12 ? value : throw new ArgumentException("A coordinate or size must be a finite number within 1e12 of zero.");

    public static double Positive(double value) => Finite(value) > 0 ? value : throw Status(ErrorStatus.InvalidInput);
}
