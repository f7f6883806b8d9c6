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
        var extrusion = plane is null || !loops.All(loop => loop.IsInPlane(square, noise)) ? null
            : holes.Count == 0 ? Upright(outline, square, direction.Length, cap)
            : WithHoles(loops, square, direction);
        return (GeometryBase?)extrusion ?? Sewn(loops, direction, cap && plane is not null, tolerance);
    }

    private static Extrusion Upright(Curve outline, Plane plane, double height, bool cap) =>
        Extrusion.Create(outline, plane, height, cap) ?? Extrusion.Create(Transforms.Seamless(outline), plane, height, cap);

    // openNURBS takes profiles only if they are closed and at zero height to the last digits, which rounding upsets far from the origin.
    private static Extrusion? WithHoles(Curve[] loops, Plane plane, Vector3d direction)
    {
        Curve Profile(Curve loop)
        {
            var profile = (Curve)Transforms.Place(loop, Transform.PlaneToPlane(plane, Plane.WorldXY));
            profile.ChangeDimension(2);
            return profile;
        }

        var extrusion = new Extrusion();
        var isBuilt = extrusion.SetPathAndUp(plane.Origin, plane.Origin + direction, plane.YAxis)
            && extrusion.SetOuterProfile(Profile(loops[0]), cap: true)
            && loops.Skip(1).All(hole => extrusion.AddInnerProfile(Profile(hole)));
        return isBuilt && extrusion.IsValid ? extrusion : null;
    }

    private static Brep Sewn(Curve[] loops, Vector3d direction, bool cap, double tolerance)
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
