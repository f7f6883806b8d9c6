using NetTopologySuite.Geometries;
using NetTopologySuite.Index.HPRtree;

namespace CadBridge.SitePictures;

/// <summary>Points as dots. One is numbered only if it stands alone, since otherwise no one could tell whose the number is.</summary>
internal static class PointDrawing
{
    // Beyond this many in view, next to none stands alone.
    private const int MaxNumbered = 10_000;

    public static void Draw(Map map)
    {
        foreach (var mark in map.Site.Shown<MarkItem>().Where(mark => map.View.Window.Contains(mark.Position.Plan)))
        {
            map.Sheet.Dot(map.View.At(mark.Position.Plan), map.Em / 7, map.Colour(mark, "Points", Palette.Text));
        }

        List<Dot> dots =
        [
            .. map.Site.Shown<PointItem>()
                .Where(point => map.View.Window.Contains(point.Location.Plan))
                .Select(point => new Dot(point, map.View.At(point.Location.Plan), map.Colour(point, "Points", Palette.Text))),
        ];
        var radius = map.Em / (dots.Count > 500 ? 10 : 6);
        foreach (var dot in dots)
        {
            map.Sheet.Options.Cancellation.ThrowIfCancellationRequested();
            map.Sheet.Dot(dot.At, radius, dot.Colour);
        }

        var alone = dots.Count <= MaxNumbered ? Alone(dots, 1.3f * map.Em) : [];
        map.Sheet.Labels.Omit(LabelKind.Point, dots.Count - alone.Count);
        foreach (var (point, at, colour) in alone)
        {
            var name = point.Name.Length > 0 ? point.Name : Invariant($"{point.Number}");
            map.Sheet.Labels.Add(new(LabelKind.Point, name, colour, Pose.Around(at, radius).Take(4), 0.72f));
        }
    }

    private static List<Dot> Alone(List<Dot> dots, float clearance)
    {
        static Envelope Around(SKPoint at, float reach) => new(at.X - reach, at.X + reach, at.Y - reach, at.Y + reach);
        var index = new HPRtree<Dot>();
        dots.ForEach(dot => index.Insert(Around(dot.At, 1), dot));
        return dots.FindAll(dot => index.Query(Around(dot.At, clearance)).Count == 1);
    }

    private sealed record Dot(PointItem Point, SKPoint At, SKColor Colour);
}
