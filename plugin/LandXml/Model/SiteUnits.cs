namespace CadBridge.LandXml;

public enum LinearUnit
{
    Metre,
    Foot,
    SurveyFoot,
}

public enum AngularUnit
{
    Radians,
    Degrees,
    Grads,
}

/// <param name="CoordinateSystem">The file's code for it, or empty.</param>
public sealed record SiteUnits(
    LinearUnit Linear = LinearUnit.Metre, AngularUnit Angular = AngularUnit.Degrees, string CoordinateSystem = "")
{
    public bool IsMetric => Linear == LinearUnit.Metre;

    public double Metres => Linear switch
    {
        LinearUnit.Foot => 0.3048,
        LinearUnit.SurveyFoot => 1200.0 / 3937,
        _ => 1,
    };
}
