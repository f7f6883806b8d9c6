using CadBridge.CivilGeometry;
using CadBridge.Core;
using CadBridge.Modeling;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>Covers a curved face between the points of its edges, and adds points until every triangle lies on it.</summary>
internal sealed class CurvedFace(BrepFace face, Fineness fineness, Skin skin)
{
    private const int MaxRounds = 12;

    // In cells. A crossing nearer to an edge would make slivers.
    private const double Margin = 0.3;

    // Of the tolerance, since a triangle is tried at four points and may be a little worse between them.
    private const double Allowed = 0.88;

    private readonly FaceGrid grid = new(face, fineness);

    /// <summary>Into how many parts an edge must be cut to keep step with the face.</summary>
    public int CellsAlong(BrepTrim trim)
    {
        const int Steps = 16;
        PlanPoint[] places = [.. Enumerable.Range(0, Steps + 1).Select(step => PlaceAt(trim, (double)step / Steps))];
        return (int)Math.Round(places.Zip(places.Skip(1), Cells).Sum());
    }

    /// <summary>Three nodes for each triangle, anticlockwise seen from the face's front. Null if it cannot be done.</summary>
    /// <param name="runOf">The points of the skin along a trim, ends included.</param>
    public List<Node>? Cover(BrepLoop[] loops, Func<BrepTrim, int[]> runOf)
    {
        var outline = new Outline(loops.Select(loop => loop.Trims.SelectMany(trim => NodesOf(trim, runOf(trim)))));
        var crowded = outline.Sides.SelectMany(CrossingsBeside).ToHashSet();
        List<Node> inner = [.. grid.Crossings.Where(place => !crowded.Contains(place)).Select(Lift)];
        if (!fineness.IsChecked)
        {
            return Facing(outline.Cover(inner) ?? outline.CoverRoughly(inner));
        }

        var rim = outline.Sides.Select(side => (side.From.Place, side.To.Place)).ToHashSet();

        // A Brep's own edges lie off its faces by up to the tolerance that it was joined with.
        var limit = (Allowed * fineness.Tolerance) + outline.Sides.Max(side => grid.Stray(skin.Points[side.From.Index], side.From.Place));
        for (var round = 0; round < MaxRounds && outline.Cover(inner) is { } corners; round++)
        {
            Interruption.Check();
            var remedies = corners.Chunk(3).Select(triangle => Remedy(triangle, limit, rim));
            List<Node> added = [.. remedies.OfType<PlanPoint>().Distinct().Select(Lift)];
            if (added.Count == 0)
            {
                return Facing(corners);
            }

            inner.AddRange(added);
            Division.RequireRoomFor(skin.Points.Count);
        }

        return null;
    }

    private static double Cells(PlanPoint from, PlanPoint to) => Math.Max(Math.Abs(to.X - from.X), Math.Abs(to.Y - from.Y));

    private static IEnumerable<PlanPoint> CrossingsBeside((Node From, Node To) side)
    {
        var (from, to) = (side.From.Place, side.To.Place);
        var steps = Math.Ceiling(Cells(from, to) / Margin) + 1;
        for (var step = 0; step < steps; step++)
        {
            var place = from + (step / steps * (to - from));
            var crossing = new PlanPoint(Math.Round(place.X), Math.Round(place.Y));
            if (Cells(place, crossing) <= Margin)
            {
                yield return crossing;
            }
        }
    }

    private List<Node> Facing(List<Node> corners) => face.OrientationIsReversed ? [.. Enumerable.Reverse(corners)] : corners;

    private Node Lift(PlanPoint place) => new(place, skin.Add(grid.PointAt(place)));

    private PlanPoint PlaceAt(BrepTrim trim, double share) => grid.PlaceOf(trim.PointAt(trim.Domain.ParameterAt(share)));

    // Where to add a point for a triangle that strays from the face. Null for one that does not.
    private PlanPoint? Remedy(Node[] triangle, double limit, HashSet<(PlanPoint, PlanPoint)> rim)
    {
        if (triangle.DistinctBy(node => node.Index).Count() < 3)
        {
            return null;
        }

        var (worst, remedy) = (limit, (PlanPoint?)null);
        void Try(PlanPoint place, Point3d point)
        {
            if (grid.Stray(point, place) is var stray && stray > worst)
            {
                (worst, remedy) = (stray, place);
            }
        }

        Point3d At(int corner) => skin.Points[triangle[corner % 3].Index];
        Try(1.0 / 3 * (triangle[0].Place + triangle[1].Place + triangle[2].Place), (At(0) + At(1) + At(2)) / 3);
        for (var side = 0; side < 3; side++)
        {
            var (from, to) = (triangle[side].Place, triangle[(side + 1) % 3].Place);
            if (!rim.Contains((from, to)))
            {
                Try(0.5 * (from + to), (At(side) + At(side + 1)) / 2);
            }
        }

        return remedy;
    }

    // Without the last, which is the next trim's first.
    private IEnumerable<Node> NodesOf(BrepTrim trim, int[] run)
    {
        if (trim.Edge is null)
        {
            var steps = Math.Max(1, CellsAlong(trim));
            var (from, to) = (PlaceAt(trim, 0), PlaceAt(trim, 1));
            return Enumerable.Range(0, steps).Select(step => new Node(from + ((double)step / steps * (to - from)), run[0]));
        }

        return SharesOf(trim, run).Select((share, index) => new Node(PlaceAt(trim, share), run[index]));
    }

    // A trim and its edge are one path with unrelated parameters, so each point is sought where their lengths agree.
    private IEnumerable<double> SharesOf(BrepTrim trim, int[] run)
    {
        yield return 0;
        Point3d OnTrim(double share) => grid.PointAt(PlaceAt(trim, share));
        var steps = 4 * run.Length;
        var trimLengths = run.Length > 2 ? Lengths(Enumerable.Range(0, steps + 1).Select(step => OnTrim((double)step / steps))) : [];
        var edgeLengths = Lengths(run.Select(index => skin.Points[index]));
        for (var (index, share) = (1, 0.0); index < run.Length - 1; index++)
        {
            var found = trimLengths.BinarySearch(edgeLengths[index] / edgeLengths[^1] * trimLengths[^1]);
            var guess = found >= 0 ? found : ~found - 0.5;
            yield return share = Nearest(OnTrim, skin.Points[run[index]], guess / steps, atLeast: share);
        }
    }

    private static List<double> Lengths(IEnumerable<Point3d> points)
    {
        List<Point3d> path = [.. points];
        var length = 0.0;
        return [.. path.Select((point, index) => length += point.DistanceTo(path[Math.Max(0, index - 1)]))];
    }

    private static double Nearest(Func<double, Point3d> path, Point3d target, double share, double atLeast)
    {
        const double Nudge = 1e-7;
        for (var (step, move) = (0, 1.0); step < 12 && Math.Abs(move) > 1e-11; step++)
        {
            var here = path(share);
            var tangent = path(share + Nudge) - here;
            move = tangent.SquareLength > 0 ? Math.Clamp(Nudge * ((target - here) * tangent) / tangent.SquareLength, -0.05, 0.05) : 0;
            share = Math.Clamp(share + move, Math.Min(atLeast, 1 - Nudge), 1 - Nudge);
        }

        return share;
    }
}
