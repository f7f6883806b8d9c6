using CadBridge.Core;
using Rhino;

namespace CadBridge.Modeling;

internal sealed record ModelSettings(UnitSystem Units, double Tolerance, double AngleToleranceDegrees)
{
    /// <summary>Checks only what differs from before, since a file may arrive with any values.</summary>
    public ModelSettings Checked(ModelSettings before) =>
        Units != before.Units && (Units is UnitSystem.CustomUnits or UnitSystem.Unset || !Enum.IsDefined(Units))
            ? throw CadException.Invalid("Choose standard units, such as Millimeters, Meters, Inches or Feet.")
        : !Tolerance.Equals(before.Tolerance) && Tolerance is not (>= 1e-15 and <= Magnitudes.Largest)
            ? throw CadException.Invalid("The tolerance must be greater than 0: from 1e-15 to 1e15.")
        : !AngleToleranceDegrees.Equals(before.AngleToleranceDegrees) && AngleToleranceDegrees is not (> 0 and <= 90)
            ? throw CadException.Invalid("The angle tolerance must be greater than 0 and at most 90 degrees.")
        : this;
}
