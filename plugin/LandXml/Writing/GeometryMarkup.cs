using System.Globalization;
using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Writing;

/// <summary>Geometry as new elements. No angle is written, as programs read them differently.</summary>
internal static class GeometryMarkup
{
    public static Element Point(string name, SpacePoint point) => new(name) { Text = Numbers.Format(point) };

    public static Element Point(string name, PlanPoint point) => Point(name, point.At(double.NaN));

    /// <param name="station">That of the start, for an alignment.</param>
    public static Element Plan(IEnumerable<Segment> segments, double? station = null)
    {
        var geometry = new Element("CoordGeom");
        foreach (var segment in segments.SelectMany(Pieces))
        {
            geometry.With(Side(segment, double.NaN, double.NaN).With("staStart", station));
            station += segment.Length;
        }

        return geometry;
    }

    public static Element Line(VertexLine line) => new Element("CoordGeom").With(Enumerable.Range(0, line.SideCount).Select(side =>
        Side(line.Side(side), line.Vertices[side].Point.Z, line.Vertices[(side + 1) % line.Vertices.Count].Point.Z)));

    public static Element Definition(Tin tin)
    {
        var points = tin.Points.Select((point, index) => Point("P", point).With("id", index + 1));
        var faces = Enumerable.Range(0, tin.TriangleCount).Select(face => new Element("F")
        {
            Text = string.Create(CultureInfo.InvariantCulture, $"{Id(face, 0)} {Id(face, 1)} {Id(face, 2)}"),
        });
        return new Element("Definition").With("surfType", "TIN")
            .With(new Element("Pnts") { Streamed = points, Meaning = tin })
            .With(new Element("Faces") { Streamed = faces, Meaning = tin });

        int Id(int face, int corner) => tin.Corners[(3 * face) + corner] + 1;
    }

    public static IEnumerable<Element> PointLists(ImmutableArray<Pvi> points)
    {
        for (int start = 0, end = 1; end <= points.Length; end++)
        {
            if (end == points.Length || points[end - 1].GapAfter)
            {
                yield return new("PntList2D") { Text = string.Join(' ', points[start..end].Select(Place)) };
                start = end;
            }
        }
    }

    public static IEnumerable<Element> Vertices(GradeLine line)
    {
        var curves = line.Pieces.Where(piece => piece.Pvi is not null).ToLookup(piece => piece.Pvi);
        return line.Pvis.Select(pvi => pvi.Curve switch
        {
            VerticalCurveKind.SymmetricParabola => Vertex("ParaCurve", pvi).With("length", pvi.LengthIn + pvi.LengthOut),
            VerticalCurveKind.AsymmetricParabola =>
                Vertex("UnsymParaCurve", pvi).With("lengthIn", pvi.LengthIn).With("lengthOut", pvi.LengthOut),
            VerticalCurveKind.Circular => Vertex("CircCurve", pvi).With("length", curves[pvi].Sum(ArcLength)).With("radius", pvi.Radius),
            _ => Vertex("PVI", pvi),
        });

        static Element Vertex(string name, Pvi pvi) => new(name) { Text = Place(pvi) };

        static double ArcLength(GradePiece curve) => curve.Pvi!.Radius * Math.Abs(Math.Atan(curve.GradeOut) - Math.Atan(curve.GradeIn));
    }

    private static string Place(Pvi pvi) => $"{Numbers.Format(pvi.Station)} {Numbers.Format(pvi.Elevation)}";

    // A Spiral turns one way only, and its PI must lie ahead of its start.
    private static IEnumerable<Segment> Pieces(Segment segment)
    {
        if (segment.Kind != SegmentKind.Clothoid)
        {
            return [segment];
        }

        if (segment.StartCurvature * segment.EndCurvature < 0)
        {
            var inflection = segment.Length * segment.StartCurvature / (segment.StartCurvature - segment.EndCurvature);
            var (first, second) = (segment.Between(0, inflection), segment.Between(inflection, segment.Length));
            return Pieces(first with { EndCurvature = 0 }).Concat(Pieces(second with { StartCurvature = 0 }));
        }

        var count = Math.Abs(segment.Sweep) < 3 ? 1 : (int)Math.Ceiling(segment.MaxCurvature * segment.Length / 3);
        var step = segment.Length / count;
        return count == 1 ? [segment] : Enumerable.Range(0, count).Select(piece => segment.Between(piece * step, (piece + 1) * step));
    }

    private static Element Side(Segment segment, double startElevation, double endElevation)
    {
        var (start, end) = (Point("Start", segment.Start.At(startElevation)), Point("End", segment.End.At(endElevation)));
        var rotation = segment.Sweep < 0 ? "cw" : "ccw";
        var side = segment.Kind switch
        {
            SegmentKind.Line => new Element("Line").With([start, end]),
            SegmentKind.Arc => new Element("Curve").With("rot", rotation).With("radius", 1 / segment.MaxCurvature)
                .With([start, Point("Center", segment.Centre), end]),
            _ => new Element("Spiral").With("rot", rotation).With("spiType", "clothoid")
                .With("radiusStart", 1 / Math.Abs(segment.StartCurvature)).With("radiusEnd", 1 / Math.Abs(segment.EndCurvature))
                .With([start, Point("PI", segment.TangentIntersection), end]),
        };
        return side.With("length", segment.Length);
    }
}
