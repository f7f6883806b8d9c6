using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>A curve prepared for many closest-point searches.</summary>
internal sealed class CurveLocator
{
    private readonly Curve curve;

    // A binary tree in an array: node n holds the boxes of nodes 2n and 2n + 1, and the second half is the pieces' own.
    private readonly BoundingBox[] tree;

    public CurveLocator(Curve curve)
    {
        this.curve = curve;
        Nurbs = curve.ToNurbsCurve();
        Pieces = [.. BezierSpan.Of(Nurbs).SelectMany(span => span.Flattened(span.Hull().Diagonal.Length / 1000))];
        Hulls = [.. Pieces.Select(piece => piece.Hull())];
        tree = [.. Hulls, .. Hulls];
        for (var node = Hulls.Length - 1; node > 0; node--)
        {
            tree[node] = BoundingBox.Union(tree[2 * node], tree[(2 * node) + 1]);
        }
    }

    public NurbsCurve Nurbs { get; }

    /// <summary>Nearly straight pieces of the NURBS form, in order.</summary>
    public BezierSpan[] Pieces { get; }

    public BoundingBox[] Hulls { get; }

    /// <summary>The nearest place, as a parameter of the curve itself.</summary>
    public (double Parameter, double Distance) Closest(Point3d point)
    {
        var best = (Parameter: Nurbs.Domain.T0, Distance: double.MaxValue);
        var pending = new PriorityQueue<int, double>(Pieces.Length > 0 ? [(1, 0)] : []);
        while (pending.TryDequeue(out var node, out var least) && least < best.Distance)
        {
            if (node < Pieces.Length)
            {
                pending.Enqueue(2 * node, Bounds.Gap(tree[2 * node], new(point, point)));
                pending.Enqueue((2 * node) + 1, Bounds.Gap(tree[(2 * node) + 1], new(point, point)));
                continue;
            }

            var range = Pieces[node - Pieces.Length].Domain;
            foreach (var t in new[] { range.T0, range.T1, Foot(point, range.T0, range.T1) })
            {
                var distance = Nurbs.PointAt(t).DistanceTo(point);
                best = distance < best.Distance ? (t, distance) : best;
            }
        }

        return (curve.GetCurveParameterFromNurbsFormParameter(best.Parameter, out var own) ? own : best.Parameter, best.Distance);
    }

    // Where the curve stops approaching the point: Newton's method, falling back on bisection.
    private double Foot(Point3d point, double low, double high)
    {
        var (t, precision) = ((low + high) / 2, 1e-13 * (high - low));
        for (var step = 0; step < 50; step++)
        {
            var derivatives = Nurbs.DerivativeAt(t, 2);
            var offset = derivatives[0] - new Vector3d(point);
            var receding = offset * derivatives[1];
            (low, high) = receding < 0 ? (t, high) : (low, t);
            var next = t - (receding / (derivatives[1].SquareLength + (offset * derivatives[2])));
            if (Math.Abs(next - t) <= precision)
            {
                break;
            }

            t = next > low && next < high ? next : (low + high) / 2;
        }

        return t;
    }
}
