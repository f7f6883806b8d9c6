namespace CadBridge.CivilGeometry;

/// <summary>Gauss-Legendre integration along a curve, exact to rounding.</summary>
internal static class Quadrature
{
    private const double MaxTurnPerPiece = 0.5;
    private const double MaxTurn = 1000;

    private static readonly (double Place, double Weight)[] HalfRule =
    [
        (0.1834346424956498, 0.3626837833783620),
        (0.5255324099163290, 0.3137066458778873),
        (0.7966664774136267, 0.2223810344533745),
        (0.9602898564975363, 0.1012285362903763),
    ];

    /// <summary>The places from 0 to a length at which to sample a curve that turns by no more than the given angle.</summary>
    public static IEnumerable<(double Place, double Weight)> Samples(double length, double turn)
    {
        GeometryException.Unless(Math.Abs(turn) <= MaxTurn, $"The place is too far along the curve to compute.");
        var pieces = 1 + (int)(Math.Abs(turn) / MaxTurnPerPiece);
        var half = length / pieces / 2;
        for (var piece = 0; piece < pieces; piece++)
        {
            var middle = ((2 * piece) + 1) * half;
            foreach (var (place, weight) in HalfRule)
            {
                yield return (middle - (place * half), weight * half);
                yield return (middle + (place * half), weight * half);
            }
        }
    }
}
