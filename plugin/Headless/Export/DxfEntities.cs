using System.Drawing;
using System.Text;
using CadBridge.Modeling;
using Rhino.Geometry;
using Point = Rhino.Geometry.Point;

namespace CadBridge.Headless;

/// <summary>Parts as DXF entities in world coordinates. Curves keep their exact shapes.</summary>
internal sealed class DxfEntities(DxfWriter dxf, IModel model)
{
    // AutoCAD takes longer text in pieces. A letter may need an escape, and up to four bytes.
    private const int LettersInPiece = 60;
    private const double AutoCadLineSpacing = 5.0 / 3;

    private string layer = "0";
    private Color? ownColour;
    private double? dotHeight;

    public void Add(ModelPart part, string layerName)
    {
        (layer, ownColour) = (layerName, part.Color.ToArgb() == part.Source.Layer.Color.ToArgb() ? null : part.Color);
        switch (part.Source.StoredGeometry is AnnotationBase ? part.Source.Geometry : part.Placed())
        {
            case Point point:
                AddPoint(point.Location);
                break;
            case PointCloud cloud:
                Array.ForEach(cloud.GetPoints(), AddPoint);
                break;
            case Curve curve:
                AddCurve(curve);
                break;
            case Hatch hatch:
                Array.ForEach([.. hatch.Get3dCurves(true), .. hatch.Get3dCurves(false)], AddCurve);
                break;
            case Mesh mesh:
                Facet.Of(mesh).ToList().ForEach(AddFace);
                break;
            case TextDot dot:
                AddNote(new(dot.Text, new(dot.Point, Vector3d.ZAxis), DotHeight(), Across: 0.5, Down: 0.5), Transform.Identity);
                break;
            case AnnotationBase annotation:
                AddAnnotation(annotation, part.Placement);
                break;
        }
    }

    // DXF's "arbitrary axis" rule, by which a normal alone gives the coordinates of a flat entity.
    private static Plane AxesOf(Vector3d normal)
    {
        var isNearlyUpright = Math.Max(Math.Abs(normal.X), Math.Abs(normal.Y)) < 1.0 / 64;
        var across = Vector3d.CrossProduct(isNearlyUpright ? Vector3d.YAxis : Vector3d.ZAxis, normal);
        return new(Point3d.Origin, across, Vector3d.CrossProduct(normal, across));
    }

    private static Point3d In(Plane axes, Point3d point) =>
        new(new Vector3d(point) * axes.XAxis, new Vector3d(point) * axes.YAxis, new Vector3d(point) * axes.ZAxis);

    // Whatever MTEXT would read as formatting, as a field or as a symbol's code stays text.
    private static string Escaped(Rune letter) => letter.Value switch
    {
        '\n' => @"\P",
        '\\' or '{' or '}' => $@"\{letter}",
        '^' => "^ ",
        '%' => "{%}",
        _ => Rune.IsControl(letter) ? " " : letter.ToString(),
    };

    // The tangent of a quarter of the angle that a level piece turns through. Null for what is no line or arc.
    private static double? BulgeOf(Curve piece, double noise) =>
        piece.IsLinear(noise) ? 0
        : !piece.IsClosed && piece.TryGetArc(out var arc, noise) ? Math.Sign(arc.Plane.Normal.Z) * Math.Tan(arc.Angle / 4)
        : null;

    // A dot has no size in the model, so it gets one that suits the drawing.
    private double DotHeight() => dotHeight ??= Math.Max(Inputs.BoxOf(model.Objects).Diagonal.Length / 200, model.Tolerance);

    private DxfWriter Entity(string type, string subclass, string? handle = null, string owner = DxfFile.ModelSpace)
    {
        dxf.Begin(type, handle ?? dxf.NewHandle(), owner, "AcDbEntity").Put(8, layer);
        return (ownColour is { } colour ? dxf.Colour(colour) : dxf).Put(100, subclass);
    }

    private void AddPoint(Point3d point) => Entity("POINT", "AcDbPoint").Put(10, point);

    private void AddFace(Facet facet) => Entity("3DFACE", "AcDbFace").Put(10, facet.A).Put(11, facet.B).Put(12, facet.C).Put(13, facet.C);

    private void AddCurve(Curve curve)
    {
        var box = curve.GetBoundingBox(false);
        var noise = 1e-10 + (100 * Bounds.Noise(box));
        var isLevel = box.Max.Z - box.Min.Z <= noise;
        if (curve.Degree == 1 && curve.TryGetPolyline(out var polyline))
        {
            AddPolyline([.. polyline]);
        }
        else if (curve.TryGetArc(out var arc, noise))
        {
            AddArc(arc);
        }
        else if (isLevel && Segments.Smooth(curve) is var pieces && pieces.TrueForAll(piece => BulgeOf(piece, noise) is not null))
        {
            var starts = pieces.Select(piece => (piece.PointAtStart, BulgeOf(piece, noise)!.Value));
            AddLevelPolyline([.. starts, (curve.PointAtEnd, 0)], curve.IsClosed);
        }
        else
        {
            AddSpline(curve.ToNurbsCurve());
        }
    }

    private void AddPolyline(Point3d[] points)
    {
        var isClosed = points.Length > 3 && points[0] == points[^1];
        if (points is [var from, var to])
        {
            Entity("LINE", "AcDbLine").Put(10, from).Put(11, to);
        }
        else if (points.All(point => Math.Abs(point.Z - points[0].Z) <= 1e-10))
        {
            AddLevelPolyline([.. points.Select(point => (point, 0.0))], isClosed);
        }
        else
        {
            const int Closed = 1, InSpace = 8, VertexInSpace = 32;
            var handle = dxf.NewHandle();
            Entity("POLYLINE", "AcDb3dPolyline", handle).Put(66, 1).Put(10, Point3d.Origin).Put(70, InSpace | (isClosed ? Closed : 0));
            foreach (var point in points.SkipLast(isClosed ? 1 : 0))
            {
                Entity("VERTEX", "AcDbVertex", owner: handle).Put(100, "AcDb3dPolylineVertex").Put(10, point).Put(70, VertexInSpace);
            }

            dxf.Begin("SEQEND", dxf.NewHandle(), handle, "AcDbEntity").Put(8, layer);
        }
    }

    private void AddLevelPolyline((Point3d At, double Bulge)[] corners, bool isClosed)
    {
        var listed = isClosed ? corners[..^1] : corners;
        Entity("LWPOLYLINE", "AcDbPolyline").Put(90, listed.Length).Put(70, isClosed ? 1 : 0).Put(38, listed[0].At.Z);
        Array.ForEach(listed, corner => dxf.Put(10, corner.At.X).Put(20, corner.At.Y).Put(42, corner.Bulge));
    }

    private void AddArc(Arc arc)
    {
        // Many cutting machines ignore the normal, so a level arc always faces up.
        if (arc.Plane.Normal.Z < 0)
        {
            arc.Reverse();
        }

        var axes = AxesOf(arc.Plane.Normal);
        double Degrees(Point3d point) =>
            double.RadiansToDegrees(Math.Atan2((point - arc.Center) * axes.YAxis, (point - arc.Center) * axes.XAxis));
        Entity(arc.IsCircle ? "CIRCLE" : "ARC", "AcDbCircle").Put(10, In(axes, arc.Center)).Put(40, arc.Radius).Put(210, axes.ZAxis);
        if (!arc.IsCircle)
        {
            dxf.Put(100, "AcDbArc").Put(50, (Degrees(arc.StartPoint) + 360) % 360).Put(51, (Degrees(arc.EndPoint) + 360) % 360);
        }
    }

    private void AddSpline(NurbsCurve curve)
    {
        const int Rational = 4;
        curve.Knots.ClampEnd(CurveEnd.Both);

        // openNURBS leaves out the first and the last knot, which change nothing.
        double[] knots = [curve.Knots[0], .. curve.Knots, curve.Knots[^1]];
        Entity("SPLINE", "AcDbSpline").Put(70, curve.IsRational ? Rational : 0).Put(71, curve.Degree);
        dxf.Put(72, knots.Length).Put(73, curve.Points.Count).Put(74, 0);
        Array.ForEach(knots, knot => dxf.Put(40, knot));
        foreach (var control in curve.Points)
        {
            dxf.Put(10, control.Location);
            if (curve.IsRational)
            {
                dxf.Put(41, control.Weight);
            }
        }
    }

    private void AddAnnotation(AnnotationBase annotation, Transform placement)
    {
        placement.TryGetInverse(out var inverse);
        var normal = placement * annotation.Plane.Normal;
        var sheet = Dimensions.Upright(Point3d.Origin, normal.Z < 0 ? -normal : normal);
        var draft = Drafter.Of(annotation, model.Units, new(inverse * sheet.XAxis, inverse * sheet.YAxis));
        draft.Lines.ForEach(line => AddPolyline(Array.ConvertAll(line, point => placement * point)));
        draft.Notes.ForEach(note => AddNote(note, placement));
        var axes = AxesOf(sheet.ZAxis);
        foreach (var fill in draft.Fills)
        {
            Point3d At(Point3d point) => In(axes, placement * point);
            Entity("SOLID", "AcDbTrace").Put(10, At(fill.A)).Put(11, At(fill.B)).Put(12, At(fill.C)).Put(13, At(fill.C));
            dxf.Put(210, axes.ZAxis);
        }
    }

    private void AddNote(Note note, Transform placement)
    {
        var (along, up) = (placement * note.Plane.XAxis, placement * note.Plane.YAxis);
        var plane = new Plane(placement * note.Plane.Origin, along, up);
        Entity("MTEXT", "AcDbMText").Put(10, plane.Origin).Put(40, note.Height * up.Length).Put(41, note.WrapWidth * along.Length);

        // The nine places at which text is held are numbered in reading order.
        dxf.Put(71, 1 + (2 * note.Across) + (6 * note.Down)).Put(72, 1);
        string[] pieces = [.. note.Text.EnumerateRunes().Select(Escaped).Chunk(LettersInPiece).Select(letters => string.Concat(letters))];
        Array.ForEach(pieces.SkipLast(1).ToArray(), piece => dxf.Put(3, piece));
        dxf.Put(1, pieces.LastOrDefault("")).Put(7, "Standard").Put(210, plane.ZAxis).Put(11, plane.XAxis);
        dxf.Put(73, 1).Put(44, Note.LineSpacing / AutoCadLineSpacing);
    }
}
