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
    private readonly List<LeftOut> open = [];

    public SectionTargets(IReadOnlyList<ModelObject> objects, IModel model, CommandContext context)
    {
        (tolerance, this.context) = (model.Tolerance, context);
        List<Body> found = [];
        var withFaces = objects.Where(item => item.Parts().Any(Counts)).ToList();
        Damaged = withFaces.ForEachPart(Counts, "faces", part => found.Add(new(part)));
        WithoutFaces = objects.Count - withFaces.Count;
        bodies = found.ToLookup(body => body.Part.Owner);
        if (found.Count == 0)
        {
            throw Damaged is [var first, ..]
                ? new CadException(Codes.GeometryFailed, first.Reason).At(model.Get(first.Id).Sound().ToString())
                : objects[0].IsNot("a Brep, extrusion, surface or mesh, or a block that holds one");
        }
    }

    public IEnumerable<ModelObject> Objects => bodies.Select(parts => parts.Key);

    public IReadOnlyList<LeftOut> Damaged { get; }

    /// <summary>How many of the objects are curves, text and the like.</summary>
    public int WithoutFaces { get; }

    /// <summary>What the areas of the cuts so far do not cover.</summary>
    public object? Unmeasured() => LeftOut.Listed([.. Damaged, .. open], context);

    public List<ObjectCut> Cut(Plane plane)
    {
        List<ObjectCut> cuts = [.. bodies.Select(parts =>
        {
            context.Cancellation.ThrowIfCancellationRequested();
            return new ObjectCut(parts.Key, parts.Key.Naming(() => parts.SelectMany(body => body.Cut(plane, tolerance)).ToList()));
        })];
        open.AddRange(cuts
            .Where(cut => cut.Loops.Exists(loop => loop.Enclosed is null))
            .Select(cut => new LeftOut(cut.Item.Id, OpenSection, Partly: cut.Area != 0)));
        return cuts;
    }

    private static bool Counts(ModelPart part) => part.IsBody() || part.Defect is not null;

    /// <summary>A plan's plane misses most of a building, so a part is placed and made a Brep only once a plane meets its box.</summary>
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

        public List<SectionLoop> Cut(Plane plane, double tolerance)
        {
            var heights = Array.ConvertAll(corners, plane.DistanceTo);
            if (heights.All(height => height > tolerance) || heights.All(height => height < -tolerance))
            {
                return [];
            }

            shape ??= Part.Placed() is var placed && placed is Mesh ? placed : Shapes.AsBrep(placed);
            return Sections.Cut(shape ?? throw Part.Source.IsNot("a Brep, extrusion, surface or mesh"), plane, tolerance);
        }
    }
}
