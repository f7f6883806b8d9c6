using System.Globalization;

namespace Autodesk.AutoCAD.Colors;

public enum ColorMethod
{
    ByLayer = 192,
    ByBlock = 193,
    ByAci = 195,
}

public sealed class Color : DisposableWrapper
{
    internal const short ByLayer = 256;

    private static readonly string[] Names = ["BYBLOCK", "red", "yellow", "green", "cyan", "blue", "magenta", "white"];

    internal Color(int index)
    {
        Faults.Unless(index is >= 0 and <= ByLayer, ErrorStatus.InvalidIndex);
        ColorIndex = (short)index;
    }

    public short ColorIndex { get; }

    public bool IsByLayer => ColorIndex == ByLayer;

    public static Color FromColorIndex(ColorMethod colorMethod, short colorIndex) => new(colorIndex);

    public override string ToString() =>
        IsByLayer ? "BYLAYER" : Names.ElementAtOrDefault(ColorIndex) ?? ColorIndex.ToString(CultureInfo.InvariantCulture);
}
