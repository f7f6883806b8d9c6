namespace CadBridge.CivilGeometry;

public enum VerticalCurveKind
{
    None,
    SymmetricParabola,
    AsymmetricParabola,
    Circular,
}

/// <summary>A point of vertical intersection. In a cross section, the station is the offset.</summary>
public sealed record Pvi(double Station, double Elevation)
{
    public VerticalCurveKind Curve { get; init; }

    /// <summary>How far a parabola reaches back from the PVI, in plan.</summary>
    public double LengthIn { get; init; }

    public double LengthOut { get; init; }

    /// <summary>Of a circular curve, without a sign.</summary>
    public double Radius { get; init; }

    /// <summary>Nothing is known from here to the next PVI, as where ground leaves its surface.</summary>
    public bool GapAfter { get; init; }
}
