using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>Covers an extrusion with square ends from its profiles, which is many times faster than through its Brep.</summary>
internal static class ExtrusionMesher
{
    public static Skin Cover(Extrusion extrusion, Fineness fineness)
    {
        var skin = new Skin { IsSolid = extrusion.IsSolid };
        var rise = extrusion.PathEnd - extrusion.PathStart;
        List<int[]> rings = [];
        for (var index = 0; index < extrusion.ProfileCount; index++)
        {
            using var profile = extrusion.Profile3d(index, 0);
            var isStraight = profile.Degree == 1;
            skin.IsCurved |= !isStraight;
            rings.Add(AddWall(skin, Division.Of(profile, fineness.Tolerance), profile.IsClosed, rise, isStraight));
        }

        var (hasBottom, hasTop) = (extrusion.IsCappedAtBottom, extrusion.IsCappedAtTop);
        var cap = hasBottom || hasTop ? Outline.InPlane(extrusion.GetProfilePlane(0), skin.Points, rings).Cover([]) : [];
        if (cap is null)
        {
            return BrepMesher.Cover(extrusion.ToBrep(true), fineness);
        }

        for (var first = 0; first < cap.Count; first += 3)
        {
            var (a, b, c) = (cap[first].Index, cap[first + 1].Index, cap[first + 2].Index);
            if (hasBottom)
            {
                skin.AddTriangle(c, b, a);
            }

            if (hasTop)
            {
                skin.AddTriangle(Above(a), Above(b), Above(c));
            }
        }

        return skin;
    }

    private static int Above(int foot) => foot + 1;

    // openNURBS keeps an outer profile anticlockwise about the path and a hole clockwise, so every wall faces outward.
    private static int[] AddWall(Skin skin, List<Point3d> profile, bool isClosed, Vector3d rise, bool isStraight)
    {
        var feet = new int[profile.Count - (isClosed ? 1 : 0)];
        for (var index = 0; index < feet.Length; index++)
        {
            feet[index] = skin.Add(profile[index]);
            skin.Add(profile[index] + rise);
        }

        int[] run = isClosed ? [.. feet, feet[0]] : feet;
        skin.Creases.Add(run);
        skin.Creases.Add(Array.ConvertAll(run, Above));
        for (var index = 1; index < run.Length; index++)
        {
            skin.AddTriangle(run[index - 1], run[index], Above(run[index]));
            skin.AddTriangle(run[index - 1], Above(run[index]), Above(run[index - 1]));
        }

        for (var index = 0; index < feet.Length; index++)
        {
            var isEnd = !isClosed && (index == 0 || index == feet.Length - 1);
            if (isStraight || isEnd || IsCorner(profile[(index + feet.Length - 1) % feet.Length], profile[index], profile[index + 1]))
            {
                skin.Creases.Add([feet[index], Above(feet[index])]);
            }
        }

        return feet;
    }

    private static bool IsCorner(Point3d before, Point3d at, Point3d after) =>
        Vector3d.VectorAngle(at - before, after - at) > 2 * Division.MaxTurn;
}
