using System.Drawing;
using CadBridge.Core;
using CadBridge.Modeling;
using Rhino.Geometry;
using Point = Rhino.Geometry.Point;

namespace CadBridge.Headless;

/// <summary>Text to be written over the picture, at a place in the world.</summary>
internal sealed record Label(string Text, Point3d Anchor, Color Color);

/// <summary>Draws objects: faces at once, and wires at the end, when all that can hide them is there.</summary>
internal sealed class Painter(Raster raster, double pixelSize, bool shaded)
{
    private const int MaxMeshFacesWithWires = 1500;
    private const double MaxPixelsAcross = 1e6;

    private readonly List<(Line Line, Color Color, int Thickness)> wires = [];
    private readonly List<Color> outlines = [];

    public List<Label> Labels { get; } = [];

    public List<LeftOut> NotDrawn { get; } = [];

    public void Paint(IEnumerable<ModelObject> objects)
    {
        foreach (var part in objects.SelectMany(item => item.Parts()).Where(part => part.IsShown && !part.Source.IsViewingAid))
        {
            // An invalid Brep still has edges and saved meshes to show.
            var isDrawable = part.Unreachable is null && (part.Source.StoredGeometry is Brep || part.Source.Defect is null);
            if (isDrawable && part.TryPlace() is { } geometry)
            {
                Draw(geometry, part.Color);
            }
            else
            {
                NotDrawn.Add(LeftOut.Of(part, part.Defect ?? "It cannot take its block's transform."));
            }
        }

        raster.Outline(outlines);
        wires.ForEach(wire => raster.Stroke(wire.Line.From, wire.Line.To, wire.Color, wire.Thickness));
    }

    // A white or yellow wire would vanish on the pale background.
    private static Color Ink(Color color) => Toward(color, 0, Math.Max(0, 1 - (0.36 / Brightness(color))));

    // Black, the colour of a new layer, shades as pale grey.
    private static Color Tint(Color color) => Toward(color, 255, Math.Max(color.R, Math.Max(color.G, color.B)) < 50 ? 0.88 : 0.42);

    private static double Brightness(Color color) => ((0.3 * color.R) + (0.59 * color.G) + (0.11 * color.B)) / 255;

    private static Color Toward(Color color, int grey, double share) => Color.FromArgb(
        (int)(color.R + (share * (grey - color.R))),
        (int)(color.G + (share * (grey - color.G))),
        (int)(color.B + (share * (grey - color.B))));

    private void Draw(GeometryBase geometry, Color color)
    {
        Interruption.Check();
        switch (geometry)
        {
            case Point point:
                Mark([point.Location], color, 10);
                break;
            case PointCloud cloud:
                Mark(cloud.GetPoints(), color, 3);
                break;
            case Curve curve:
                Trace([curve], color, 3);
                break;
            case Hatch hatch:
                Trace([.. hatch.Get3dCurves(true), .. hatch.Get3dCurves(false)], color, 2);
                break;
            case Mesh mesh:
                DrawMesh(mesh, color, mesh.Faces.Count <= MaxMeshFacesWithWires);
                break;
            case SubD subD:
                DrawSubD(subD, color);
                break;
            case TextDot dot:
                Labels.Add(new(dot.Text, dot.Point, Ink(color)));
                break;
            case AnnotationBase annotation:
                DrawAnnotation(annotation, color);
                break;
            case var _ when Shapes.AsBrep(geometry) is { } brep:
                DrawBrep(brep, color);
                break;
        }
    }

    // A stand-in, since the true outlines need Rhino's fonts. Drawn from a copy, because laying out resets style overrides.
    private void DrawAnnotation(AnnotationBase source, Color color)
    {
        var annotation = (AnnotationBase)source.Duplicate();
        var path = AnnotationLayout.Path(annotation);
        wires.AddRange(path.Zip(path.Skip(1), (from, to) => (new Line(from, to), Ink(color), 2)));
        Labels.Add(new(AnnotationLayout.Text(annotation), AnnotationLayout.TextAnchor(annotation), Ink(color)));
    }

    private void DrawBrep(Brep brep, Color color)
    {
        if (!brep.IsValid)
        {
            // Its trims cannot be relied on, so only the meshes that Rhino saved with it are shaded.
            Shade(brep.Faces.Select(face => face.GetMesh(MeshType.Render)).OfType<Mesh>().SelectMany(Tessellation.Of), color);
            Trace(brep.Curves3D.OfType<Curve>(), color, 2);
            return;
        }

        var fineness = Fineness(brep);
        Shade(brep.Faces.SelectMany(face => Tessellation.Of(face, fineness)), color);

        // A seam is no edge to the eye.
        Trace(brep.Edges.Where(edge => !shaded || edge.TrimCount != 2 || edge.AdjacentFaces().Distinct().Count() > 1), color, 2);
        var curved = brep.Faces.Where(face => !shaded && Facet.PlaneOf(face) is null);
        wires.AddRange(curved.SelectMany(Tessellation.Isocurves).Select(line => (line, Ink(color), 1)));
    }

    private void DrawSubD(SubD subD, Color color)
    {
        var mesh = Mesh.CreateFromSubDControlNet(shaded ? Bounds.Refined(subD) : subD);
        mesh.Normals.ComputeNormals();
        DrawMesh(mesh, color, withWires: false);
    }

    private void DrawMesh(Mesh mesh, Color color, bool withWires)
    {
        Shade(Tessellation.Of(mesh), color);
        var edges = Enumerable.Range(0, withWires || !shaded ? mesh.TopologyEdges.Count : 0);
        var points = mesh.Vertices.ToPoint3dArray();
        Point3d At(int corner) => points[mesh.TopologyVertices.MeshVertexIndices(corner)[0]];
        wires.AddRange(
            edges.Select(mesh.TopologyEdges.GetTopologyVertices).Select(ends => (new Line(At(ends.I), At(ends.J)), Ink(color), 1)));
    }

    private void Shade(IEnumerable<(Facet Facet, Facet Normals)> triangles, Color color)
    {
        outlines.Add(Ink(color));
        var tint = Tint(color);
        foreach (var (facet, normals) in shaded ? triangles : [])
        {
            raster.Fill(facet, normals, tint, outlines.Count);
        }
    }

    private void Trace(IEnumerable<Curve> curves, Color color, int thickness)
    {
        var ink = Ink(color);
        foreach (var points in curves.Select(curve => Segments.Flatten(curve, Fineness(curve) / 4)))
        {
            wires.AddRange(points.Zip(points.Skip(1), (from, to) => (new Line(from, to), ink, thickness)));
        }
    }

    // Seen from very near, most of a shape is out of the picture, and drawing all of it to the pixel would never end.
    private double Fineness(GeometryBase shape) => Math.Max(pixelSize, shape.GetBoundingBox(false).Diagonal.Length / MaxPixelsAcross);

    private void Mark(IEnumerable<Point3d> points, Color color, int size) =>
        wires.AddRange(points.Select(point => (new Line(point, point), Ink(color), size)));
}
