// The unit of lengths and elevations. Areas and volumes are its square and cube.
string LengthUnit()
{
    var zone = CivilDoc.Settings.DrawingSettings.UnitZoneSettings;
    return zone.DrawingUnits == DrawingUnitType.Meters ? "m"
        : zone.ImperialToMetricConversion == ImperialToMetricConversionType.UsSurveyFoot ? "ftUS" : "ft";
}
