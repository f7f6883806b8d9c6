using CadBridge.Core;
using Rhino;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>The sizes, scales and turns that a model can hold, and that a caller can have meant.</summary>
internal static class Magnitudes
{
    /// <summary>Far past any real size, and small enough that products of coordinates stay finite.</summary>
    public const double Largest = 1e15;

    /// <summary>Just above what openNURBS takes for zero.</summary>
    public const double Smallest = 1e-9;

    // Leaves room for a full turn that was rounded up, as 6.29 is.
    private const double FullTurn = (2 * Math.PI) + 0.01;

    public static double Size(double value, string argument) => value is >= Smallest and <= Largest
        ? value
        : throw CadException.Invalid(
            FormattableString.Invariant($"{argument} must be greater than 0 (from 1e-9 to 1e15, in document units), not {value}."));

    public static Vector3d Scale(Vector3d factors) => IsScale(factors.X) && IsScale(factors.Y) && IsScale(factors.Z)
        ? factors
        : throw CadException.Invalid(
            "That scale would flatten the object, or is past what a model can hold. Give factors from 1e-9 to 1e9, of either sign.");

    /// <summary>The turn that one of a command's two arguments gives, in radians.</summary>
    public static double? Rotation(double? radians, double? degrees) => (radians, degrees) switch
    {
        (not (null or 0), not (null or 0)) => throw BothRotations(),
        ( < -FullTurn or > FullTurn, _) => throw CadException.Invalid(FormattableString.Invariant(
            $"rotation is in radians, and {radians} is more than a full turn. For degrees, give rotation_degrees instead.")),
        (_, { } turn and not 0) => RhinoMath.ToRadians(turn % 360),
        _ => radians ?? degrees,
    };

    public static Vector3d? Rotation(Vector3d? radians, Vector3d? degrees)
    {
        double About(int axis) => Rotation(radians?[axis], degrees?[axis]) ?? 0;
        return (radians, degrees) switch
        {
            (null, null) => null,
            ({ IsZero: false }, { IsZero: false }) => throw BothRotations(),
            _ => new(About(0), About(1), About(2)),
        };
    }

    /// <summary>Why a model cannot hold the geometry once it is transformed, or null when it can.</summary>
    public static string? Excess(GeometryBase geometry, Transform transform)
    {
        if (geometry is InstanceReferenceGeometry instance)
        {
            var placement = transform * instance.Xform;
            Vector3d[] axes = [Vector3d.XAxis, Vector3d.YAxis, Vector3d.ZAxis];
            return axes.All(axis => IsScale((placement * axis).Length))
                ? Beyond(placement * Point3d.Origin)
                : "A block's scale must stay between 1e-9 and 1e9. Check the scale factors.";
        }

        // Measuring an annotation would reset its style overrides.
        var box = geometry is AnnotationBase { Plane.Origin: var origin } ? new(origin, origin) : geometry.GetBoundingBox(false);
        if (!box.IsValid)
        {
            return null;
        }

        box = transform.IsIdentity ? box : new(box.GetCorners().Select(corner => transform * corner));
        var vanishes = geometry is Curve or Surface or Brep or Mesh or SubD or Hatch && box.Diagonal.Length < Smallest;
        return Beyond(box.Min) ?? Beyond(box.Max)
            ?? (vanishes ? "It would be less than 1e-9 across, which a model cannot hold. Check its sizes and scale." : null);
    }

    private static bool IsScale(double factor) => Math.Abs(factor) is >= Smallest and <= 1e9;

    private static string? Beyond(Point3d point) => point.IsValid && point.MaximumCoordinate <= Largest
        ? null
        : "It would reach more than 1e15 from the origin, which a model cannot hold. Check its sizes and scale.";

    private static CadException BothRotations() => CadException.Invalid("Give either rotation, in radians, or rotation_degrees.");
}
