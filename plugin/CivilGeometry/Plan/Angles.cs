namespace CadBridge.CivilGeometry;

public static class Angles
{
    /// <summary>The shorter turn from one heading to another. Left is positive.</summary>
    public static double Turn(double from, double to) => Math.IEEERemainder(to - from, Math.Tau);

    /// <summary>The same direction, from 0 up to a full turn.</summary>
    public static double Normalised(double angle) => (angle - (Math.Tau * Math.Floor(angle / Math.Tau))) % Math.Tau;

    /// <summary>A heading as radians clockwise from north.</summary>
    public static double Azimuth(double heading) => Normalised((Math.PI / 2) - heading);
}
