using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Moves an outline and its holes along a straight line.</summary>
internal static class Prisms
{
    /// <param name="holes">Only for a closed planar outline that is capped.</param>
    public static GeometryBase Of(Curve outline, IReadOnlyList<Curve> holes, Vector3d direction, bool cap, double tolerance)
    {
        if (direction.Length <= tolerance)
        {
            throw CadException.Invalid("The direction's length is the distance to extrude. Make it longer than the tolerance.");
        }

        var plane = PlanarLoops.PlaneOf(outline, tolerance);
        if (holes.Count > 0 && (plane is null || !cap))
        {
            throw CadException.Invalid("Holes take an outline that is closed and planar, and caps.");
        }

        if (plane is { } flat && Math.Abs(flat.Normal * direction) <= tolerance)
        {
            throw CadException.Invalid("The direction lies in the plane of the closed curve. Give one that leaves it.");
        }

        Curve[] loops = [outline, .. holes];
        if (plane is not null)
        {
            Shapes.RequireFace(loops, plane.Value, tolerance);
        }

        var square = new Plane(outline.PointAtStart, direction);
        var noise = 1e-10 + (100 * Bounds.Noise(outline.GetBoundingBox(false)));
        return plane is not null && loops.All(loop => loop.IsInPlane(square, noise))
            ? Upright(outline, holes, square, direction.Length, cap)
            : Slanted(loops, direction, cap && plane is not null, tolerance);
    }

    private static Extrusion Upright(Curve outline, IReadOnlyList<Curve> holes, Plane plane, double height, bool cap)
    {
        var extrusion = Extrusion.Create(outline, plane, height, cap) ?? Extrusion.Create(Transforms.Seamless(outline), plane, height, cap);
        foreach (var hole in holes)
        {
            var profile = (Curve)Transforms.Place(hole, Transform.PlaneToPlane(extrusion.GetProfilePlane(0), Plane.WorldXY));
            if (!extrusion.AddInnerProfile(profile) && !extrusion.AddInnerProfile(Transforms.Seamless(profile)))
            {
                throw new CadException(Codes.GeometryFailed, "An inner curve does not make a hole. Check it with analyze_objects.");
            }
        }

        return extrusion;
    }

    private static Brep Slanted(Curve[] loops, Vector3d direction, bool cap, double tolerance)
    {
        List<Brep> faces = [.. loops.SelectMany(Segments.Smooth)
            .Where(piece => !Segments.RunsAlong(piece, new(piece.PointAtStart, direction), tolerance))
            .Select(piece => SumSurface.Create(piece, direction).ToBrep())];
        if (cap)
        {
            faces.Add(Shapes.PlanarFace(loops[0], loops.Skip(1), tolerance));
            faces.Add((Brep)Transforms.Apply(faces[^1], Transform.Translation(direction)));
        }

        return Shapes.JoinedIntoOne(faces, tolerance, "The curve runs along the direction. Give a direction across it.");
    }
}
