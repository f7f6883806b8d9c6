using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>A curve prepared for many closest-point searches.</summary>
internal sealed class CurveLocator
{
    private readonly Curve curve;

    public CurveLocator(Curve curve)
    {
        this.curve = curve;
        Nurbs = curve.ToNurbsCurve();
        Pieces = [.. BezierSpan.Of(Nurbs).SelectMany(span => span.Flattened(span.Hull().Diagonal.Length / 1000))];
        Hulls = [.. Pieces.Select(piece => piece.Hull())];
    }

    public NurbsCurve Nurbs { get; }

    /// <summary>Nearly straight pieces of the NURBS form, in order.</summary>
    public BezierSpan[] Pieces { get; }

    public BoundingBox[] Hulls { get; }

    /// <summary>The nearest place, as a parameter of the curve itself.</summary>
    public (double Parameter, double Distance) Closest(Point3d point)
    {
        var best = (Parameter: Nurbs.Domain.T0, Distance: double.MaxValue);
        foreach (var (index, least) in Hulls.Select((hull, index) => (index, Least: hull.ClosestPoint(point).DistanceTo(point))).OrderBy(hull => hull.Least))
        {
            if (least >= best.Distance)
            {
                break;
            }

            var range = Pieces[index].Domain;
            foreach (var t in new[] { range.T0, range.T1, Foot(point, range.T0, range.T1) })
            {
                var distance = Nurbs.PointAt(t).DistanceTo(point);
                best = distance < best.Distance ? (t, distance) : best;
            }
        }

        return (curve.GetCurveParameterFromNurbsFormParameter(best.Parameter, out var own) ? own : best.Parameter, best.Distance);
    }

    // Bisects for the place where the curve stops approaching the point.
    private double Foot(Point3d point, double low, double high)
    {
        for (var step = 0; step < 52; step++)
        {
            var middle = (low + high) / 2;
            var derivatives = Nurbs.DerivativeAt(middle, 1);
            (low, high) = (derivatives[0] - new Vector3d(point)) * derivatives[1] < 0 ? (middle, high) : (low, middle);
        }

        return (low + high) / 2;
    }
}
