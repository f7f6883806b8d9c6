namespace CadBridge.CivilGeometry;

/// <summary>All 0 where the surfaces do not overlap. Areas are in plan.</summary>
/// <param name="Fill">The volume where the comparison surface is above the base.</param>
/// <param name="Area2D">Of the overlap, which includes where the surfaces coincide.</param>
/// <param name="Min">The least easting, northing and difference of the overlap, each by itself. Cut is negative.</param>
public sealed record CutFill(double Cut, double Fill, double Area2D, double CutArea, double FillArea, SpacePoint Min, SpacePoint Max);

/// <summary>Compares two surfaces exactly: wherever two triangles overlap, their difference is a plane.</summary>
public static class Earthworks
{
    /// <param name="boundary">A ring that does not cross itself. It may be concave, and run either way.</param>
    public static CutFill Between(
        Tin baseSurface, Tin comparison, IReadOnlyList<PlanPoint>? boundary = null, CancellationToken cancellation = default)
    {
        double cut = 0, fill = 0, area = 0, cutArea = 0, fillArea = 0;
        SpacePoint min = new(double.MaxValue, double.MaxValue, double.MaxValue), max = new(-min.X, -min.Y, -min.Z);
        var part = new Patch();
        (double Area, double Volume) Side(Patch patch, int sign)
        {
            part.Become(patch);
            part.KeepSide(sign);
            return part.Measure();
        }

        foreach (var patch in Overlaps(baseSurface, comparison, boundary is null ? null : new(boundary), cancellation))
        {
            var (below, above) = (Side(patch, -1), Side(patch, 1));
            (cut, cutArea) = (cut - below.Volume, cutArea + below.Area);
            (fill, fillArea) = (fill + above.Volume, fillArea + above.Area);
            area += patch.Measure().Area;
            for (var corner = 0; corner < patch.Count; corner++)
            {
                var (x, y, z) = patch[corner];
                min = new(Math.Min(min.X, x), Math.Min(min.Y, y), Math.Min(min.Z, z));
                max = new(Math.Max(max.X, x), Math.Max(max.Y, y), Math.Max(max.Z, z));
            }
        }

        return area > 0 ? new(cut, fill, area, cutArea, fillArea, min, max) : new(0, 0, 0, 0, 0, default, default);
    }

    /// <summary>The comparison surface less the base, where they overlap.</summary>
    public static Tin Difference(Tin baseSurface, Tin comparison, CancellationToken cancellation = default)
    {
        var welder = new Welder();
        foreach (var patch in Overlaps(baseSurface, comparison, null, cancellation))
        {
            welder.Add(patch);
        }

        return welder.ToTin();
    }

    // Each patch holds differences, and lasts until the next is asked for.
    private static IEnumerable<Patch> Overlaps(Tin baseSurface, Tin comparison, Region? region, CancellationToken cancellation)
    {
        // Only the smaller surface needs an index.
        var (larger, smaller, sign) =
            comparison.TriangleCount > baseSurface.TriangleCount ? (comparison, baseSurface, 1) : (baseSurface, comparison, -1);
        var (patch, part) = (new Patch(), new Patch());
        for (var index = 0; index < larger.TriangleCount; index++)
        {
            cancellation.ThrowIfCancellationRequested();
            var triangle = larger[index];
            var box = triangle.Box;
            var limits = region?.PartsIn(box);
            if (limits is [] || triangle.Area2D <= 0)
            {
                continue;
            }

            foreach (var other in smaller.Index.Near(box))
            {
                patch.Become(triangle);
                if (!patch.KeepWithin(smaller[other]))
                {
                    continue;
                }

                patch.MeasureFrom(smaller[other], sign);
                if (limits is null)
                {
                    yield return patch;
                    continue;
                }

                foreach (var limit in limits)
                {
                    part.Become(patch);
                    if (part.KeepWithin(limit))
                    {
                        yield return part;
                    }
                }
            }
        }
    }
}
