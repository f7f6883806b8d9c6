using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>An amount of length, area or volume with its first moment about the origin.</summary>
internal readonly record struct Moments(double Amount, Vector3d First = default)
{
    public static Moments operator +(Moments left, Moments right) => new(left.Amount + right.Amount, left.First + right.First);

    public static Moments operator *(double factor, Moments moments) => new(factor * moments.Amount, factor * moments.First);

    public static Moments At(Vector3d place, double amount) => new(amount, amount * place);

    public static Moments Sum(IEnumerable<Moments> parts) => parts.Aggregate(default(Moments), (total, part) => total + part);

    public Mass About(Point3d origin) => new(Amount, Amount == 0 ? origin : origin + (First / Amount));
}

/// <summary>Adaptive Gauss-Kronrod integration with 7 and 15 points.</summary>
internal static class Quadrature
{
    // Bounds the error of the 7-point rule. The 15-point rule, which is the one returned, is far closer.
    private const double Agreement = 1e-9;
    private const int MaxDepth = 16;

    private static readonly (double Node, double Kronrod, double Gauss)[] Rule =
    [
        (0.991455371120812639, 0.022935322010529225, 0),
        (0.949107912342758525, 0.063092092629978553, 0.129484966168869693),
        (0.864864423359769073, 0.104790010322250184, 0),
        (0.741531185599394440, 0.140653259715525919, 0.279705391489276668),
        (0.586087235467691130, 0.169004726639267903, 0),
        (0.405845151377397167, 0.190350578064785410, 0.381830050505118945),
        (0.207784955007898468, 0.204432940075298892, 0),
        (0, 0.209482141084727828, 0.417959183673469388),
    ];

    /// <param name="breaks">Rising parameters, between which the function is smooth.</param>
    /// <param name="negligible">An amount too small to matter, so that rounding noise is not refined.</param>
    public static Moments Integrate(Func<double, Moments> function, IReadOnlyList<double> breaks, double negligible) =>
        Moments.Sum(breaks.Zip(breaks.Skip(1), (from, to) => Refine(function, new(from, to), negligible, 0)));

    private static Moments Refine(Func<double, Moments> function, Interval range, double negligible, int depth)
    {
        Interruption.Check();
        var (half, fine, coarse, size) = (range.Length / 2, default(Moments), 0.0, 0.0);
        foreach (var (node, kronrod, gauss) in Rule)
        {
            var (left, right) = (function(range.Mid - (node * half)), node == 0 ? default : function(range.Mid + (node * half)));
            fine += kronrod * half * (left + right);
            coarse += gauss * half * (left.Amount + right.Amount);
            size += kronrod * half * (Math.Abs(left.Amount) + Math.Abs(right.Amount));
        }

        return Math.Abs(fine.Amount - coarse) > (Agreement * size) + negligible && depth < MaxDepth
            ? Refine(function, new(range.T0, range.Mid), negligible, depth + 1)
                + Refine(function, new(range.Mid, range.T1), negligible, depth + 1)
            : fine;
    }
}
