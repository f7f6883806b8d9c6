using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>One polynomial piece of a curve. It lies within the hull of its control points, and halving it shrinks that hull.</summary>
internal sealed class BezierSpan
{
    private readonly (Point3d Weighted, double Weight)[] controls;

    private BezierSpan((Point3d, double)[] controls, Interval domain) => (this.controls, Domain) = (controls, domain);

    /// <summary>Where the span lies on the curve's NURBS form.</summary>
    public Interval Domain { get; }

    public Point3d Start => Control(0);

    public Point3d End => Control(controls.Length - 1);

    public IEnumerable<Point3d> Controls => Enumerable.Range(0, controls.Length).Select(Control);

    public static List<BezierSpan> Of(Curve curve)
    {
        using var nurbs = curve.ToNurbsCurve();
        if (nurbs is null || !nurbs.MakePiecewiseBezier(false))
        {
            return [];
        }

        var degree = nurbs.Degree;
        List<BezierSpan> spans = [];
        for (var first = 0; first + degree < nurbs.Points.Count; first += degree)
        {
            var controls = new (Point3d, double)[degree + 1];
            for (var index = 0; index <= degree; index++)
            {
                nurbs.Points.GetPoint(first + index, out Point4d point);
                controls[index] = (new(point.X, point.Y, point.Z), point.W);
            }

            spans.Add(new(controls, new(nurbs.Knots[first + degree - 1], nurbs.Knots[first + degree])));
        }

        return spans;
    }

    public BoundingBox Hull() => new(Controls);

    /// <summary>How far the span can stray from the segment between its ends.</summary>
    public double Bulge()
    {
        var chord = new Line(Start, End);
        var bulge = 0.0;
        for (var index = 1; index < controls.Length - 1; index++)
        {
            bulge = Math.Max(bulge, Segments.Distance(chord, Control(index)));
        }

        return bulge;
    }

    public (BezierSpan Left, BezierSpan Right) Halves()
    {
        Interruption.Check();
        var right = controls.ToArray();
        var left = new (Point3d, double)[right.Length];
        for (var level = 0; level < right.Length; level++)
        {
            left[level] = right[0];
            for (var index = 0; index < right.Length - level - 1; index++)
            {
                right[index] = (
                    (right[index].Weighted + right[index + 1].Weighted) / 2, (right[index].Weight + right[index + 1].Weight) / 2);
            }
        }

        return (new(left, new(Domain.T0, Domain.Mid)), new(right, new(Domain.Mid, Domain.T1)));
    }

    /// <summary>The span in order, as pieces that are each straight to within a tolerance.</summary>
    public IEnumerable<BezierSpan> Flattened(double tolerance)
    {
        var pending = new Stack<BezierSpan>([this]);
        while (pending.TryPop(out var span))
        {
            if (span.Bulge() > tolerance && span.Domain.Length > Domain.Length / 65536)
            {
                var (left, right) = span.Halves();
                pending.Push(right);
                pending.Push(left);
            }
            else
            {
                yield return span;
            }
        }
    }

    /// <summary>Where the span passes from one side of a plane to the other. Height zero counts as below.</summary>
    public IEnumerable<(double Parameter, Point3d Point)> Crossings(Func<Point3d, double> height)
    {
        double[] heights = [.. Controls.Select(height)];
        if (heights.All(value => value > 0) || heights.All(value => value <= 0))
        {
            return [];
        }

        double[] rises = [.. heights.Zip(heights.Skip(1), (from, to) => to - from)];
        var passesOnce = rises.All(rise => rise >= 0) || rises.All(rise => rise <= 0);
        if (!passesOnce && heights.Max() - heights.Min() > 1e-15 + (100 * Bounds.Noise(Hull())))
        {
            var (left, right) = Halves();
            return left.Crossings(height).Concat(right.Crossings(height));
        }

        return (heights[0] > 0) == (heights[^1] > 0) ? [] : [Bisect(height)];
    }

    // Follows one half at each step, so that rounding noise cannot turn one crossing into several.
    private (double Parameter, Point3d Point) Bisect(Func<Point3d, double> height)
    {
        var span = this;
        var straight = controls is [var from, var to] && from.Weight == to.Weight;
        for (var step = 0; step < 30 && !straight; step++)
        {
            var (left, right) = span.Halves();
            span = (height(left.Start) > 0) == (height(left.End) > 0) ? right : left;
        }

        var share = height(span.Start) / (height(span.Start) - height(span.End));
        return (span.Domain.ParameterAt(share), span.Start + (share * (span.End - span.Start)));
    }

    private Point3d Control(int index) => controls[index].Weighted / controls[index].Weight;
}
