namespace CadBridge.CivilGeometry;

/// <summary>The input describes no valid geometry. The message says why, in an engineer's words.</summary>
public sealed class GeometryException(string message) : ArgumentException(message)
{
    public static void Unless(bool condition, FormattableString message)
    {
        if (!condition)
        {
            throw new GeometryException(FormattableString.Invariant(message));
        }
    }
}
