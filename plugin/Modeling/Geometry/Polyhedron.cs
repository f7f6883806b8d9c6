using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>A mesh, or a Brep with flat faces and straight edges, which either host can test for clashes exactly.</summary>
internal sealed class Polyhedron
{
    public const int MaxFacets = 2000;

    private readonly Facet[] facets;
    private readonly BoundingBox[] boxes;
    private readonly bool solid;

    private Polyhedron(Facet[] facets, bool solid)
    {
        (this.facets, this.solid, boxes) = (facets, solid, [.. facets.Select(facet => facet.Box)]);
        var box = boxes.Aggregate(BoundingBox.Union);
        FillsItsBox = solid && Math.Abs(facets.Sum(facet => (facet.A - box.Center) * facet.Normal)) / 6 >= box.Volume * (1 - 1e-12);
    }

    /// <summary>Whether it is a box on the world axes.</summary>
    public bool FillsItsBox { get; }

    /// <summary>Null for curved geometry, and past <see cref="MaxFacets"/>.</summary>
    public static Polyhedron? Of(GeometryBase geometry)
    {
        var (facets, solid) = geometry is Mesh mesh ? (Facet.Of(mesh), mesh.IsSolid)
            : Shapes.AsBrep(geometry) is { } brep && IsFlatSided(brep)
                ? (brep.Faces.SelectMany(face => Facet.Of(face, Facet.PlaneOf(face)!.Value, double.MaxValue)), brep.IsSolid)
            : ([], false);
        Facet[] some = [.. facets.Where(facet => facet.Normal.Length > 1e-12 * facet.Box.Diagonal.SquareLength).Take(MaxFacets + 1)];
        return some.Length is 0 or > MaxFacets ? null : new(some, solid);
    }

    public static bool IsFlatSided(Brep brep) =>
        brep.Edges.All(edge => edge.Degree == 1 || edge.IsLinear(1e-10)) && brep.Faces.All(face => Facet.PlaneOf(face) is not null);

    public Clash Meet(Polyhedron other, double tolerance)
    {
        var contacts = BoxPairs.Near(boxes, other.boxes, tolerance)
            .Select(pair => (pair.First, pair.Second, Points: Approaches(pair.First, other, pair.Second)
                .Where(approach => approach.Distance <= tolerance).Select(approach => approach.Point).Distinct().ToArray()))
            .Where(contact => contact.Points.Length > 0).ToList();
        if (contacts.Count == 0)
        {
            return Contains(other.facets[0].A) || other.Contains(facets[0].A)
                ? new(Contact.Overlapping, 0, 0)
                : new(Contact.Apart, 0, Clearance(other));
        }

        var overlaps = Enters(other, contacts.ToLookup(contact => contact.First, contact => contact.Second), tolerance)
            || other.Enters(this, contacts.ToLookup(contact => contact.Second, contact => contact.First), tolerance);
        return new(
            overlaps ? Contact.Overlapping : Contact.Touching, CountPlaces([.. contacts.Select(contact => contact.Points)], tolerance), 0);
    }

    /// <summary>The same for a chain of lines, which for a point is one line of no length.</summary>
    public Clash Meet(Line[] wire, double tolerance)
    {
        Point3d[] Touches(Line line, Facet facet) => [.. facet.ApproachesOf(line)
            .Append((Point: line.To, Distance: facet.Distance(line.To)))
            .Where(approach => approach.Distance <= tolerance).Select(approach => approach.Point)];
        var contacts = BoxPairs.Near([.. wire.Select(line => line.BoundingBox)], boxes, tolerance)
            .Select(pair => (Line: wire[pair.First], Facet: facets[pair.Second], Points: Touches(wire[pair.First], facets[pair.Second])))
            .Where(contact => contact.Points.Length > 0).ToList();
        if (contacts.Count == 0)
        {
            return Contains(wire[0].From) ? new(Contact.Overlapping, 0, 0) : new(Contact.Apart, 0);
        }

        var met = contacts.ToLookup(contact => contact.Line, contact => contact.Facet);
        var enters = solid
            ? wire.Any(line => RunsInside(line, met[line], tolerance))
            : contacts.Exists(contact => Straddles([contact.Line], contact.Facet, tolerance));
        var places = CountPlaces([.. contacts.Select(contact => contact.Points)], tolerance);
        return !enters && !solid && contacts.Exists(contact => Straddles(wire, contact.Facet, tolerance))
            ? Clash.Undecided("The curve meets the surface at a corner or a tangent, and may or may not pass through it.")
            : new(enters ? Contact.Overlapping : Contact.Touching, places, 0);
    }

    // Contacts that share a point belong to one place.
    private static int CountPlaces(Point3d[][] contacts, double tolerance)
    {
        var points = contacts.SelectMany((contact, index) => contact.Select(point => (Point: point, Contact: index))).ToList();
        var places = new DisjointSets(contacts.Length);
        foreach (var (first, second) in BoxPairs.Near([.. points.Select(item => new BoundingBox(item.Point, item.Point))], 2 * tolerance))
        {
            places.Unite(points[first].Contact, points[second].Contact);
        }

        return Enumerable.Range(0, contacts.Length).Count(index => places.Find(index) == index);
    }

    private IEnumerable<(Point3d Point, double Distance)> Approaches(int own, Polyhedron other, int theirs) =>
        facets[own].Approaches(other.facets[theirs]).Concat(other.facets[theirs].Approaches(facets[own]));

    private bool Contains(Point3d point) => solid && Facet.Surround(facets, point);

    // Between the facets that it meets, a line is wholly inside, outside or on the skin.
    private bool RunsInside(Line line, IEnumerable<Facet> met, double tolerance)
    {
        Interruption.Check();
        double[] cuts = [0, .. met.Select(facet => facet.Piercing(line)).OfType<double>().Order(), 1];
        return cuts.Zip(cuts.Skip(1), (from, to) => line.PointAt((from + to) / 2))
            .Any(probe => Contains(probe) && facets.All(wall => wall.Distance(probe) > tolerance));
    }

    private double Clearance(Polyhedron other)
    {
        var least = facets.Min(facet => other.facets[0].Distance(facet.A));
        for (var own = 0; own < facets.Length; own++)
        {
            for (var theirs = 0; theirs < other.facets.Length; theirs++)
            {
                if (Bounds.Gap(boxes[own], other.boxes[theirs]) < least)
                {
                    least = Math.Min(least, Approaches(own, other, theirs).Min(approach => approach.Distance));
                }
            }
        }

        return least;
    }

    // Cut along everything it meets, each piece of a facet is wholly inside the other shape, outside it or on it.
    private bool Enters(Polyhedron other, ILookup<int, int> contacts, double tolerance) => contacts.Any(contact =>
    {
        var facet = facets[contact.Key];
        if (!solid && !other.solid)
        {
            return contact.Any(index =>
                Straddles(facet.Sides, other.facets[index], tolerance) && Straddles(other.facets[index].Sides, facet, tolerance));
        }

        List<Point3d[]> pieces = [[facet.A, facet.B, facet.C]];
        foreach (var cutter in contact.Select(index => other.facets[index]))
        {
            Interruption.Check();
            pieces = [.. pieces.SelectMany(piece => piece.Min(cutter.Height) < -tolerance && piece.Max(cutter.Height) > tolerance
                ? [Facet.Clip(piece, cutter.Height), Facet.Clip(piece, point => -cutter.Height(point))]
                : new[] { piece })];
        }

        // A solid is probed just under its skin, so that a face lying on another's counts only when both solids are behind it.
        var under = solid ? 2 * tolerance / facet.Normal.Length * facet.Normal : Vector3d.Zero;
        return pieces.Select(piece => piece.Aggregate((sum, point) => sum + point) / piece.Length)
            .SelectMany(centre => new[] { centre - under, centre + under })
            .Any(probe =>
                other.Contains(probe) && (!solid || Contains(probe)) && other.facets.All(wall => wall.Distance(probe) > tolerance / 2));
    });

    private static bool Straddles(Line[] lines, Facet plane, double tolerance)
    {
        var heights = lines.SelectMany(line => new[] { plane.Height(line.From), plane.Height(line.To) }).ToList();
        return heights.Max() > tolerance && heights.Min() < -tolerance;
    }
}
