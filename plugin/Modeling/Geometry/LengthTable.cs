using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>The length of a curve up to each of its spans, for going from distances to parameters.</summary>
internal sealed class LengthTable
{
    private readonly Curve curve;
    private readonly double[] breaks;
    private readonly double[] lengths;

    public LengthTable(Curve source)
    {
        // Moved first, because derivatives lose digits at survey coordinates.
        curve = source.DuplicateCurve();
        curve.Translate(Point3d.Origin - source.PointAtStart);
        breaks = Segments.Breaks(curve);
        lengths = new double[breaks.Length];
        for (var index = 1; index < breaks.Length; index++)
        {
            lengths[index] = lengths[index - 1] + Between(breaks[index - 1], breaks[index]);
        }
    }

    public double Total => lengths[^1];

    public double ParameterAt(double length)
    {
        if (!(length >= 0 && length <= Total * (1 + 1e-12)))
        {
            throw CadException.Invalid(
                FormattableString.Invariant($"The distance {length} is not on the curve. Give one from 0 to {Total}."));
        }

        var found = Array.BinarySearch(lengths, Math.Min(length, Total));
        return found >= 0 ? breaks[found] : Solve(~found - 1, length - lengths[~found - 1]);
    }

    // Newton's method, falling back on bisection where a step would leave the bracket.
    private double Solve(int span, double remaining)
    {
        var (low, high) = (breaks[span], breaks[span + 1]);
        var t = low + ((high - low) * remaining / (lengths[span + 1] - lengths[span]));
        for (var step = 0; step < 60; step++)
        {
            var excess = Between(breaks[span], t) - remaining;
            if (Math.Abs(excess) <= 1e-14 * Total)
            {
                break;
            }

            (low, high) = excess > 0 ? (low, t) : (t, high);
            var next = t - (excess / Speed(t));
            t = next > low && next < high ? next : (low + high) / 2;
        }

        return t;
    }

    private double Speed(double t) => curve.DerivativeAt(t, 1)[1].Length;

    private double Between(double from, double to) => Quadrature.Integrate(t => new(Speed(t)), [from, to], 1e-15).Amount;
}
