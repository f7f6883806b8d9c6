using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Rows of points, v varying fastest, and the surface through them. Rhino3dm has no call for it.</summary>
internal sealed record PointGrid(Point3d[] Points, int[] Count, int[]? Degree, bool[] Closed)
{
    /// <summary>The highest that Rhino's own commands make.</summary>
    public const int MaxDegree = 11;

    private const int MaxCount = 500;

    public NurbsSurface Interpolate()
    {
        var degrees = CheckedDegrees();
        var rows = Points.Chunk(Count[1]).ToArray();
        var (alongU, alongV) = (new GridAxis(Transpose(rows), degrees[0], Closed[0]), new GridAxis(rows, degrees[1], Closed[1]));

        // Solving each row and then each column of the result gives the tensor product's control points.
        var columns = Transpose([.. rows.Select(alongV.ControlPoints)]).Select(alongU.ControlPoints).ToArray();
        var surface = NurbsSurface.Create(3, false, degrees[0] + 1, degrees[1] + 1, columns[0].Length, columns.Length);
        alongU.CopyKnotsTo(surface.KnotsU);
        alongV.CopyKnotsTo(surface.KnotsV);
        for (var v = 0; v < columns.Length; v++)
        {
            for (var u = 0; u < columns[v].Length; u++)
            {
                surface.Points.SetPoint(u, v, columns[v][u]);
            }
        }

        return surface;
    }

    private static Point3d[][] Transpose(Point3d[][] lines) =>
        [.. Enumerable.Range(0, lines[0].Length).Select(index => lines.Select(line => line[index]).ToArray())];

    private int[] CheckedDegrees()
    {
        if (Count is not [>= 2 and <= MaxCount and var u, >= 2 and <= MaxCount and var v] || Closed.Length != 2)
        {
            throw CadException.Invalid($"params.count and closed are pairs, [u, v], with each count from 2 to {MaxCount}.");
        }

        var degrees = Degree ?? [Math.Min(3, u - 1), Math.Min(3, v - 1)];
        return Points.Length != u * v ? throw CadException.Invalid($"params.count asks for {u * v} points, but {Points.Length} were given.")
            : degrees is not [>= 1 and <= MaxDegree, >= 1 and <= MaxDegree] || degrees[0] >= u || degrees[1] >= v
                ? throw CadException.Invalid($"params.degree is a pair, each from 1 to {MaxDegree} and less than its count.")
            : degrees;
    }
}
