using CadBridge.Core;
using Rhino.Geometry;
using Rhino.Geometry.Collections;

namespace CadBridge.Modeling;

/// <summary>B-spline interpolation along one direction of a grid. Its lines share parameters, so the equations are factored once.</summary>
internal sealed class GridAxis
{
    private readonly int degree;
    private readonly int count;
    private readonly int controlCount;

    // In the textbook form, with one more knot at each end than Rhino stores.
    private readonly double[] knots;
    private readonly double[][] factors;
    private readonly int[] pointOfRow;

    public GridAxis(Point3d[][] lines, int degree, bool closed)
    {
        (this.degree, count) = (degree, lines[0].Length);
        controlCount = closed ? count + degree : count;
        var parameters = MeanChordParameters(lines, closed);
        knots = [.. Enumerable.Range(-degree, controlCount + degree + 1)
            .Select(index => closed ? PeriodicKnot(parameters, index) : ClampedKnot(parameters, index))];
        factors = [.. parameters.Take(count).Select(BasisAt)];
        pointOfRow = [.. Enumerable.Range(0, count)];
        Factor();
    }

    public void CopyKnotsTo(NurbsSurfaceKnotList list)
    {
        for (var index = 0; index < list.Count; index++)
        {
            list[index] = knots[index + 1];
        }
    }

    public Point3d[] ControlPoints(Point3d[] line)
    {
        var solved = pointOfRow.Select(index => new Vector3d(line[index])).ToArray();
        Vector3d Known(int row, int from, int to)
        {
            var sum = Vector3d.Zero;
            for (var column = from; column < to; column++)
            {
                sum += factors[row][column] * solved[column];
            }

            return sum;
        }

        for (var row = 0; row < count; row++)
        {
            solved[row] -= Known(row, 0, row);
        }

        for (var row = count - 1; row >= 0; row--)
        {
            solved[row] = (solved[row] - Known(row, row + 1, count)) / factors[row][row];
        }

        return [.. Enumerable.Range(0, controlCount).Select(index => new Point3d(solved[index % count]))];
    }

    private double[] MeanChordParameters(Point3d[][] lines, bool closed)
    {
        var parameters = new double[closed ? count + 1 : count];
        for (var index = 1; index < parameters.Length; index++)
        {
            var step = lines.Average(line => line[index - 1].DistanceTo(line[index % count]));
            parameters[index] = step > 0
                ? parameters[index - 1] + step
                : throw CadException.Invalid(
                    "Two neighbouring rows of params.points are the same. A closed surface does not repeat its first row.");
        }

        return parameters;
    }

    private double ClampedKnot(double[] parameters, int index) =>
        index <= 0 ? 0 : index >= count - degree ? parameters[^1] : parameters.Skip(index).Take(degree).Average();

    // An even degree needs its knots between the parameters, or the equations can be singular.
    private double PeriodicKnot(double[] parameters, int index)
    {
        double Repeated(int at) => parameters[((at % count) + count) % count] + (Math.Floor((double)at / count) * parameters[^1]);
        return degree % 2 == 1 ? Repeated(index) : (Repeated(index - 1) + Repeated(index)) / 2;
    }

    /// <summary>The weight of each control point at a parameter, by the Cox-de Boor recurrence.</summary>
    private double[] BasisAt(double parameter)
    {
        var span = Math.Min(Array.FindLastIndex(knots, knot => knot <= parameter), controlCount - 1);
        var weights = new double[controlCount + 1];
        weights[span] = 1;
        for (var level = 1; level <= degree; level++)
        {
            double Rise(int index) =>
                knots[index + level] > knots[index] ? (parameter - knots[index]) / (knots[index + level] - knots[index]) : 0;
            for (var index = span - level; index <= span; index++)
            {
                weights[index] = (Rise(index) * weights[index]) + ((1 - Rise(index + 1)) * weights[index + 1]);
            }
        }

        var row = new double[count];
        for (var index = span - degree; index <= span; index++)
        {
            row[index % count] += weights[index];
        }

        return row;
    }

    /// <summary>LU decomposition in place, with row pivoting.</summary>
    private void Factor()
    {
        for (var column = 0; column < count; column++)
        {
            var pivot = Enumerable.Range(column, count - column).MaxBy(row => Math.Abs(factors[row][column]));
            (factors[column], factors[pivot]) = (factors[pivot], factors[column]);
            (pointOfRow[column], pointOfRow[pivot]) = (pointOfRow[pivot], pointOfRow[column]);
            foreach (var row in factors.Skip(column + 1).Where(row => row[column] != 0))
            {
                row[column] /= factors[column][column];
                for (var next = column + 1; next < count; next++)
                {
                    row[next] -= row[column] * factors[column][next];
                }
            }
        }
    }
}
