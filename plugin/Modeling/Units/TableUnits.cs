using CadBridge.Core;
using Rhino;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>The units of a report or of a file, which may be other than the model's.</summary>
public sealed class TableUnits
{
    // Model units in one of these. Dividing by 1000 gives 2.4 where multiplying by 0.001 may not.
    private readonly double size;

    /// <param name="name">Such as m or Feet. Empty for the model's own.</param>
    public TableUnits(IModel model, string name)
    {
        Units = name.Length == 0 ? model.Units : Parse(name);
        size = Units == model.Units ? 1
            : HasSize(Units) && HasSize(model.Units) ? RhinoMath.UnitScale(Units, model.Units)
            : throw CadException.Invalid($"There is no scale between {model.Units} and {Units}. Leave out units, or use set_units first.");
    }

    public UnitSystem Units { get; }

    public double Length(double inModel) => inModel / size;

    public double Area(double inModel) => inModel / (size * size);

    public double Volume(double inModel) => inModel / (size * size * size);

    public Point3d Point(Point3d inModel) => new(Length(inModel.X), Length(inModel.Y), Length(inModel.Z));

    public Point3d ToModel(double x, double y, double z) => new(x * size, y * size, z * size);

    internal static UnitSystem Parse(string name) => name.ToLowerInvariant().Replace("metre", "meter", StringComparison.Ordinal) switch
    {
        "mm" or "millimeter" => UnitSystem.Millimeters,
        "cm" or "centimeter" => UnitSystem.Centimeters,
        "m" or "meter" => UnitSystem.Meters,
        "km" or "kilometer" => UnitSystem.Kilometers,
        "in" or "inch" => UnitSystem.Inches,
        "ft" or "foot" => UnitSystem.Feet,
        "yd" or "yard" => UnitSystem.Yards,
        var word when Enum.GetNames<UnitSystem>().Contains(word, StringComparer.OrdinalIgnoreCase) =>
            Enum.Parse<UnitSystem>(word, ignoreCase: true),
        _ => throw CadException.NotFound("unit", name, Enum.GetNames<UnitSystem>()),
    };

    private static bool HasSize(UnitSystem units) => units is not (UnitSystem.None or UnitSystem.CustomUnits or UnitSystem.Unset);
}
