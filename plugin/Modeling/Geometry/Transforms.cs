using CadBridge.Core;
using Rhino.DocObjects.Custom;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Transforms that keep shapes right. Left to itself, openNURBS keeps a stretched arc or sphere round.</summary>
public static class Transforms
{
    private const double Skew = 1e-12;

    /// <summary>Scales, then turns about world Z, Y and X by radians, then moves.</summary>
    /// <param name="pivot">By default scaling is about the box's minimum corner and turning about its centre.</param>
    public static Transform Relative(BoundingBox box, Vector3d? scale, Vector3d? rotation, Vector3d? translation, Point3d? pivot = null)
    {
        var result = scale is { } factors ? About(pivot ?? box.Min, Transform.Diagonal(Magnitudes.Scale(factors))) : Transform.Identity;
        if (rotation is { } angles)
        {
            var turn = Transform.Rotation(angles.X, Vector3d.XAxis, Point3d.Origin)
                * Transform.Rotation(angles.Y, Vector3d.YAxis, Point3d.Origin)
                * Transform.Rotation(angles.Z, Vector3d.ZAxis, Point3d.Origin);
            result = About(pivot ?? box.Center, turn) * result;
        }

        return Transform.Translation(translation ?? Vector3d.Zero) * result;
    }

    /// <summary>A transformed copy, which becomes NURBS where its own type cannot hold the new shape.</summary>
    public static GeometryBase Apply(GeometryBase geometry, Transform transform) =>
        IsInvertible(transform)
            ? Place(geometry, transform)
            : throw CadException.Invalid("The transform would flatten the object or is not finite. Give scale factors other than zero.");

    internal static bool IsInvertible(Transform transform) => transform.IsValid && double.IsNormal(Determinant(transform));

    internal static bool Mirrors(Transform transform) => Determinant(transform) < 0;

    /// <summary>No length grows by more than this factor, which is exact unless the transform shears.</summary>
    internal static double Stretch(Transform transform)
    {
        var (x, y, z) = (transform * Vector3d.XAxis, transform * Vector3d.YAxis, transform * Vector3d.ZAxis);
        var (xy, yz, zx) = (Math.Abs(x * y), Math.Abs(y * z), Math.Abs(z * x));
        return Math.Sqrt(Math.Max((x * x) + xy + zx, Math.Max((y * y) + xy + yz, (z * z) + yz + zx)));
    }

    /// <summary>As <see cref="Apply"/>, for a block's stored transform, which may flatten its members.</summary>
    internal static GeometryBase Place(GeometryBase geometry, Transform transform)
    {
        Interruption.Check();
        var copy = (IsSimilarity(transform) ? geometry.Duplicate() : Deformable(geometry, transform)).WithStyleOf(geometry);
        if (copy is Mesh mesh)
        {
            // Single precision would move a mesh by decimetres on its way to survey coordinates.
            mesh.Vertices.UseDoublePrecisionVertices = true;
            if (Defects.HasStrayFaces(mesh))
            {
                // openNURBS would work them out again, reading past the last vertex.
                mesh.FaceNormals.Clear();
                mesh.Normals.Clear();
            }
        }

        // Without its style, text moves but keeps its height.
        var placed = copy is TextEntity { ParentDimensionStyle: { } style } text
            ? text.Transform(transform, style)
            : copy.Transform(transform);
        if (!placed && Determinant(transform) != 0)
        {
            throw new CadException(Codes.GeometryFailed, $"This {geometry.ObjectType} cannot take that transform. Try a uniform scale.");
        }

        // Joints that were closed to the precision of survey coordinates can show as gaps near the origin.
        if (geometry is PolyCurve chain && copy is PolyCurve moved && (moved.HasGap || moved.IsClosed != chain.IsClosed))
        {
            return Place(Seamless(chain), transform).WithUserDataOf(chain);
        }

        if (Determinant(transform) < 0)
        {
            TurnOutward(copy);
        }

        return copy;
    }

    /// <summary>The NURBS form, whose joints share their control points.</summary>
    internal static NurbsCurve Seamless(Curve curve)
    {
        var nurbs = curve.ToNurbsCurve();
        if (curve.IsClosed && !nurbs.IsPeriodic)
        {
            nurbs.Points[^1] = new(nurbs.PointAtStart, nurbs.Points[^1].Weight);
        }

        return nurbs;
    }

    /// <summary>Carries over the user text and plug-in data that sit on geometry rather than on an object's attributes.</summary>
    internal static GeometryBase WithUserDataOf(this GeometryBase target, GeometryBase source)
    {
        if (!source.HasUserData)
        {
            return target;
        }

        // This keeps an entry that the target has already, and all of its user text is one entry.
        UserData.Copy(source, target);
        var text = source.GetUserStrings();
        foreach (string key in text)
        {
            target.SetUserString(key, text[key]);
        }

        return target;
    }

    private static Transform About(Point3d pivot, Transform linear) =>
        Transform.Translation(new Vector3d(pivot)) * linear * Transform.Translation(-new Vector3d(pivot));

    // Transform.Determinant gives zero for a small uniform scale, such as from micrometres to metres.
    private static double Determinant(Transform transform) =>
        Vector3d.CrossProduct(transform * Vector3d.XAxis, transform * Vector3d.YAxis) * (transform * Vector3d.ZAxis);

    private static bool IsSimilarity(Transform transform)
    {
        var (x, y, z) = (transform * Vector3d.XAxis, transform * Vector3d.YAxis, transform * Vector3d.ZAxis);
        return AreSquare(x, y) && AreSquare(y, z) && AreSquare(z, x)
            && Math.Abs(x.Length - y.Length) + Math.Abs(x.Length - z.Length) <= Skew * x.Length;
    }

    private static bool AreSquare(Vector3d first, Vector3d second) => Math.Abs(first * second) <= Skew * first.Length * second.Length;

    private static GeometryBase Deformable(GeometryBase geometry, Transform transform)
    {
        var copy = geometry switch
        {
            ClippingPlaneSurface => geometry.Duplicate(),
            Curve { IsDeformable: false } or Surface or Brep when Defects.Of(geometry) is { } defect =>
                throw new CadException(Codes.GeometryFailed, $"{defect} It cannot be stretched; use the same scale on every axis."),
            Curve { IsDeformable: false } curve => curve.ToNurbsCurve(),
            Extrusion extrusion when StaysExtrusion(extrusion, transform) => extrusion.Duplicate(),
            Extrusion extrusion => Deformable(extrusion.ToBrep(true), transform),
            Surface surface => surface.ToNurbsSurface(),
            Brep brep => DeformableBrep(brep),
            _ => geometry.Duplicate(),
        };
        return copy.WithUserDataOf(geometry);
    }

    private static bool StaysExtrusion(Extrusion extrusion, Transform transform)
    {
        var plane = extrusion.GetPathPlane(0);
        var (x, y, z) = (transform * plane.XAxis, transform * plane.YAxis, transform * plane.ZAxis);
        return extrusion is { IsMiteredAtStart: false, IsMiteredAtEnd: false } && AreSquare(x, y) && AreSquare(y, z) && AreSquare(z, x);
    }

    private static Brep DeformableBrep(Brep brep)
    {
        var copy = brep.DuplicateBrep();
        return copy.MakeDeformable() ? copy : BrepCopy.AsNurbs(brep);
    }

    private static void TurnOutward(GeometryBase mirrored)
    {
        (mirrored as Brep)?.Flip();
        (mirrored as Mesh)?.Flip(false, false, true, true);
        (mirrored as SubD)?.Flip();
        if (mirrored is Mesh mesh && !Defects.HasStrayFaces(mesh))
        {
            mesh.Normals.ComputeNormals();
        }
    }
}
