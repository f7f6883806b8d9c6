using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using CadBridge.Modeling;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>A sketch where one instance puts it.</summary>
internal sealed record Figure(Sketch Sketch, Transform Placement, Inks Inks);

/// <summary>Draws figures: faces at once, and wires at the end, when all that can hide them is there.</summary>
internal sealed class ShapePainter(Stage stage, bool isShaded)
{
    private const int CutLineThickness = 3;

    private readonly List<Figure> figures = [];
    private readonly List<int> outlines = [];
    private readonly List<(Line Line, int Colour)> cutLines = [];

    // The points of the figure in hand.
    private Point3d[] inWorld = [];
    private Point3d[] onScreen = [];

    private enum Share
    {
        None,
        Part,
        Whole,
    }

    /// <summary>The cut passes through something.</summary>
    public bool HasCut => cutLines.Count > 0;

    public void Add(Figure figure)
    {
        var share = Place(figure);
        if (share == Share.None)
        {
            return;
        }

        figures.Add(figure);
        if (isShaded)
        {
            Shade(figure, isWhole: share == Share.Whole, NewOwner(figure.Inks.Line));
        }

        if (share == Share.Part && stage.Cut is { } cut)
        {
            Close(figure, cut);
        }
    }

    public void Finish()
    {
        stage.Raster.Outline(outlines);

        // A mesh's edges go first, under the contours on it.
        foreach (var figure in figures.Where(figure => figure.Sketch.IsFaint).Concat(figures.Where(figure => !figure.Sketch.IsFaint)))
        {
            Trace(figure, isWhole: Place(figure) == Share.Whole);
        }

        cutLines.ForEach(cut => stage.StrokeUncut(cut.Line.From, cut.Line.To, cut.Colour, CutLineThickness));
    }

    private int NewOwner(int outline)
    {
        outlines.Add(outline);
        return outlines.Count;
    }

    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    private Share Place(Figure figure)
    {
        var points = CollectionsMarshal.AsSpan(figure.Sketch.Skin.Points);
        if (inWorld.Length < points.Length)
        {
            (inWorld, onScreen) = (new Point3d[2 * points.Length], new Point3d[2 * points.Length]);
        }

        var (kept, behindCut, placement) = (0, 0, figure.Placement);
        for (var index = 0; index < points.Length; index++)
        {
            var point = inWorld[index] = placement * points[index];
            onScreen[index] = stage.Camera.Project(point);
            kept += stage.Keeps(point) ? 1 : 0;
            behindCut += stage.DepthBehindCut(point) >= 0 ? 1 : 0;
        }

        return behindCut == 0 ? Share.None : kept == points.Length ? Share.Whole : Share.Part;
    }

    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    private void Shade(Figure figure, bool isWhole, int owner)
    {
        var (skin, normals, camera, raster) = (figure.Sketch.Skin, figure.Sketch.Normals, stage.Camera, stage.Raster);
        var corners = CollectionsMarshal.AsSpan(skin.Corners);
        var (x, y, z) = (figure.Placement * Vector3d.XAxis, figure.Placement * Vector3d.YAxis, figure.Placement * Vector3d.ZAxis);
        var (yz, zx, xy) = (Vector3d.CrossProduct(y, z), Vector3d.CrossProduct(z, x), Vector3d.CrossProduct(x, y));
        double LightAt(Vector3d normal, int side) => stage.Light(side * ((normal.X * yz) + (normal.Y * zx) + (normal.Z * xy)));

        // The far side of a whole solid is hidden. A mirror turns its triangles over.
        var hiddenSide = isWhole && skin is { IsSolid: true, MissingFaces: 0 } ? -Math.Sign(xy * z) : 0;
        for (var first = 0; first < corners.Length; first += 3)
        {
            var (a, b, c) = (corners[first], corners[first + 1], corners[first + 2]);
            if (isWhole && !raster.MayShow(onScreen[a], onScreen[b], onScreen[c]))
            {
                continue;
            }

            var facet = new Facet(inWorld[a], inWorld[b], inWorld[c]);
            var normal = facet.Normal;
            var side = normal * (camera.IsPerspective ? camera.Location - facet.A : camera.Back) < 0 ? -1 : 1;
            if (side == hiddenSide)
            {
                continue;
            }

            var light = normals is null
                ? stage.Light(side * normal) * new Vector3d(1, 1, 1)
                : new(LightAt(normals[first], side), LightAt(normals[first + 1], side), LightAt(normals[first + 2], side));
            if (isWhole)
            {
                raster.Fill(onScreen[a], onScreen[b], onScreen[c], light, figure.Inks.Face, owner);
            }
            else
            {
                stage.Fill(facet, light, figure.Inks.Face, owner);
            }
        }
    }

    // Draws the line where the plane meets the figure, and for a solid the face inside that line.
    private void Close(Figure figure, Plane cut)
    {
        var skin = figure.Sketch.Skin;
        Point3d Crossing(int one, int other)
        {
            // Always from the same end, so that two triangles agree exactly on the side that they share.
            var (from, to) = (inWorld[Math.Min(one, other)], inWorld[Math.Max(one, other)]);
            return from + (stage.DepthBehindCut(from) / (stage.DepthBehindCut(from) - stage.DepthBehindCut(to)) * (to - from));
        }

        List<Point3d> ends = [];
        for (var side = 0; side < skin.Corners.Count; side++)
        {
            var (from, to) = (skin.Corners[side], skin.Corners[side % 3 == 2 ? side - 2 : side + 1]);
            if ((stage.DepthBehindCut(inWorld[from]) < 0) != (stage.DepthBehindCut(inWorld[to]) < 0))
            {
                ends.Add(Crossing(from, to));
            }
        }

        List<Line> lines = [.. ends.Chunk(2).Select(pair => new Line(pair[0], pair[1]))];
        cutLines.AddRange(lines.Select(line => (line, figure.Inks.Line)));
        if (skin is { IsSolid: true, MissingFaces: 0 })
        {
            var (flatten, owner) = (Transform.PlaneToPlane(cut, Plane.WorldXY), NewOwner(figure.Inks.Line));
            foreach (var band in new Region(lines.Select(line => new Line(flatten * line.From, flatten * line.To))).Trapezoids([]))
            {
                stage.FillUncut(Array.ConvertAll(band, corner => cut.PointAt(corner.X, corner.Y)), light: 1, figure.Inks.Cut, owner);
            }
        }
    }

    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    private void Trace(Figure figure, bool isWhole)
    {
        var (colour, thickness) = (figure.Sketch.IsFaint ? figure.Inks.Faint : figure.Inks.Line, figure.Sketch.Thickness);
        foreach (var run in figure.Sketch.Skin.Creases)
        {
            for (var index = 1; index < run.Length; index++)
            {
                if (isWhole)
                {
                    stage.Raster.Stroke(onScreen[run[index - 1]], onScreen[run[index]], colour, thickness);
                }
                else
                {
                    stage.Stroke(inWorld[run[index - 1]], inWorld[run[index]], colour, thickness);
                }
            }
        }
    }
}
