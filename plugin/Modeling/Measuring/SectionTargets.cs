using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>The loops of one object at one plane. Those of a block instance are its members'.</summary>
internal sealed record ObjectCut(ModelObject Item, List<SectionLoop> Loops)
{
    public double Area => Loops.Sum(loop => loop.SignedArea);
}

/// <summary>The objects to cut, part by part. What is damaged or has no faces is set aside, unless there is nothing else.</summary>
internal sealed class SectionTargets
{
    private const string OpenSection = "Part of its section is open, and has no area. It is not a closed solid.";

    private readonly double tolerance;
    private readonly CommandContext context;
    private readonly ILookup<ModelObject, Body> bodies;
    private readonly List<LeftOut> damaged;
    private readonly List<LeftOut> open = [];
    private readonly Omissions uncut = new();

    public SectionTargets(IReadOnlyList<ModelObject> objects, IModel model, CommandContext context)
    {
        (tolerance, this.context) = (model.Tolerance, context);
        List<Body> found = [];
        var withFaces = objects.Where(item => item.Parts().Any(Counts)).ToList();
        damaged = withFaces.ForEachPart(Counts, "faces", part => found.Add(new(part)));
        WithoutFaces = objects.Count - withFaces.Count;
        bodies = found.ToLookup(body => body.Part.Owner);
        if (found.Count == 0)
        {
            throw damaged is [var first, ..]
                ? new CadException(Codes.GeometryFailed, first.Reason).At(model.Get(first.Id).Sound().ToString())
                : objects[0].IsNot("a Brep, extrusion, surface or mesh, or a block that holds one");
        }
    }

    public IEnumerable<ModelObject> Objects => bodies.Select(parts => parts.Key);

    /// <summary>What the cuts so far went on without.</summary>
    public List<LeftOut> Skipped => [.. damaged, .. uncut.Entries()];

    /// <summary>How many of the objects are curves, text and the like.</summary>
    public int WithoutFaces { get; }

    /// <summary>What the areas of the cuts so far do not cover.</summary>
    public object? Unmeasured() => LeftOut.Listed([.. Skipped, .. open], context);

    public List<ObjectCut> Cut(Plane plane)
    {
        var cuts = Each(plane, Sections.Cut).ConvertAll(cut => new ObjectCut(cut.Item, cut.Found));
        open.AddRange(cuts
            .Where(cut => cut.Loops.Exists(loop => loop.Enclosed is null))
            .Select(cut => new LeftOut(cut.Item.Id, OpenSection, Partly: cut.Area != 0)));
        return cuts;
    }

    /// <param name="partial">Whether to go on without what only Rhino can cut.</param>
    public List<Curve> Curves(Plane plane, bool partial)
    {
        List<Curve> curves = [.. Each(plane, Sections.Curves).SelectMany(cut => cut.Found)];
        if (!partial)
        {
            uncut.RequireNoneNeedsRhino("cut");
        }

        return curves;
    }

    // An object none of whose parts could be cut is absent. If that leaves nothing, an empty section would pass for a miss.
    private List<(ModelObject Item, List<T> Found)> Each<T>(Plane plane, Func<GeometryBase, Plane, double, List<T>> cut)
    {
        List<(ModelObject Item, List<T> Found)> cuts = [];
        var failures = 0;
        foreach (var parts in bodies)
        {
            context.Cancellation.ThrowIfCancellationRequested();
            List<T> found = [];
            var failed = parts.Count(body =>
                !uncut.Try(body.Part, () => found.AddRange(body.Meets(plane, tolerance) ? cut(body.Shape, plane, tolerance) : [])));
            cuts.AddRange(failed < parts.Count() ? [(parts.Key, found)] : []);
            failures += failed;
        }

        return failures > 0 && cuts.TrueForAll(each => each.Found.Count == 0) ? throw uncut.Refusal! : cuts;
    }

    private static bool Counts(ModelPart part) => part.IsBody() || part.Defect is not null;

    /// <summary>A plan's plane misses most of a building, so a part is placed only once a plane meets its box.</summary>
    private sealed class Body
    {
        private readonly Point3d[] corners;
        private GeometryBase? shape;

        public Body(ModelPart part)
        {
            Part = part.Source.StoredGeometry is SubD
                ? throw CadException.Invalid("A SubD cannot be cut. Make a mesh of it with mesh_objects, and cut that.")
                : part;
            var box = part.Source.StoredGeometry.GetBoundingBox(false);
            corners = [.. (box.IsValid ? box.GetCorners() : []).Select(corner => part.Placement * corner)];
        }

        public ModelPart Part { get; }

        public GeometryBase Shape =>
            shape ??= (Part.Placed() is var placed && placed is Mesh or Extrusion ? placed : Shapes.AsBrep(placed))
            ?? throw Part.Source.IsNot("a Brep, extrusion, surface or mesh");

        public bool Meets(Plane plane, double tolerance)
        {
            var heights = Array.ConvertAll(corners, plane.DistanceTo);
            return !heights.All(height => height > tolerance) && !heights.All(height => height < -tolerance);
        }
    }
}
