using System.Runtime.InteropServices;
using CadBridge.Core;

namespace CadBridge.SitePictures;

/// <summary>Bands of red for cut and blue for fill, with a dark line where either ends.</summary>
internal sealed class CutFillPicture(Map map, CutFill totals)
{
    private const int MaxBands = 6;
    private const int MaxCells = 6_000_000;

    // Less is the rounding of surfaces that coincide.
    private const double NoChange = 1e-5;

    private static readonly SKColor Unchanged = new(236, 236, 230);

    private readonly double band = Steps.AtLeast(Math.Max(0.001, Math.Max(-totals.Min.Z, totals.Max.Z) / MaxBands));

    public static void Draw(Sheet sheet, Site site, SurfaceItem baseSurface, SurfaceItem comparison)
    {
        var totals = Earthworks.Between(baseSurface.Tin, comparison.Tin, null, sheet.Options.Cancellation);
        var (from, to) = (Names.Shorten(baseSurface.Name, 40), Names.Shorten(comparison.Name, 40));
        GeometryException.Unless(totals.Area2D > 0, $"The surfaces \"{from}\" and \"{to}\" do not overlap, so there is no cut or fill.");
        var panel = sheet.Body with { Left = sheet.Body.Right - (13 * sheet.Em) };
        sheet.Frame = sheet.Body with { Right = panel.Left - sheet.Em };
        var map = Map.Open(sheet, site, new(totals.Min.Plan, totals.Max.Plan), $"Cut and fill from {from} to {to}");
        var picture = new CutFillPicture(map, totals);
        picture.Shade(baseSurface.Tin, comparison.Tin);
        sheet.AddKey("Zero line", Palette.Text);
        var drawing = new ItemDrawing(map);
        drawing.DrawParcels();
        drawing.DrawAlignments();
        map.Close();
        picture.DrawPanel(panel);
        sheet.Notes.Add("Totals are for the whole overlap of the two surfaces, with no factors for swell or compaction.");
    }

    // Negative for cut, and 0 for no change.
    private int BandOf(double difference) =>
        Math.Abs(difference) <= NoChange ? 0 : Math.Sign(difference) * (int)Math.Ceiling((Math.Abs(difference) - NoChange) / band);

    private SKColor ColourOf(int number)
    {
        var deepest = Math.Max(2, Math.Max(-BandOf(totals.Min.Z), BandOf(totals.Max.Z)));
        var strength = double.Lerp(0.16, 0.78, (Math.Min(Math.Abs(number), deepest) - 1.0) / (deepest - 1));
        return number == 0 ? Unchanged : (number < 0 ? Palette.Cut : Palette.Fill).Tint(strength);
    }

    // By cells, not by triangles, so that the cost of drawing does not grow with the overlay of the two surfaces.
    private void Shade(Tin baseSurface, Tin comparison)
    {
        var (frame, cancellation) = (map.View.Frame, map.Sheet.Options.Cancellation);
        var density = Math.Min(2, MathF.Sqrt(MaxCells / (frame.Width * frame.Height)));
        var cells = new SKSizeI((int)(density * frame.Width), (int)(density * frame.Height));
        var before = Heights.Of(baseSurface, map.View.Window, cells, cancellation);
        var after = Heights.Of(comparison, map.View.Window, cells, cancellation);
        sbyte?[] bands = [.. after.Zip(before, (upper, lower) => double.IsNaN(upper - lower) ? null : (sbyte?)BandOf(upper - lower))];
        var colours = Enumerable.Range(-MaxBands - 1, (2 * MaxBands) + 3).ToDictionary(number => number, ColourOf);
        var pixels = new SKColor[bands.Length];
        for (var cell = 0; cell < bands.Length; cell++)
        {
            if (bands[cell] is { } number)
            {
                bool Differs(int step) =>
                    (uint)(cell + step) < bands.Length && bands[cell + step] is { } other && Math.Sign(other) != Math.Sign(number);
                var column = cell % cells.Width;
                var isOnZeroLine = (column > 0 && Differs(-1)) || (column < cells.Width - 1 && Differs(1))
                    || Differs(-cells.Width) || Differs(cells.Width);
                pixels[cell] = isOnZeroLine ? Palette.Text : colours[number];
            }
        }

        var layout = new SKImageInfo(cells.Width, cells.Height, SKColorType.Bgra8888, SKAlphaType.Premul);
        using var image = SKImage.FromPixelCopy(layout, MemoryMarshal.AsBytes(pixels.AsSpan()));
        map.Sheet.Canvas.DrawImage(image, frame, new SKSamplingOptions(SKFilterMode.Linear));
    }

    private void DrawPanel(SKRect panel)
    {
        var (sheet, unit) = (map.Sheet, map.Site.Unit);
        string Volume(double cubic) => map.Site.Units.IsMetric ? Invariant($"{cubic:N1} m³") : Invariant($"{cubic / 27:N1} cu yd");
        string Area(double square) => Invariant($"{square:N0} {unit}²");
        var net = totals.Fill - totals.Cut;
        List<(string Text, SKColor? Swatch)> rows =
        [
            ($"Cut: {Volume(totals.Cut)}", null),
            ($"Fill: {Volume(totals.Fill)}", null),
            ($"Net {(net < 0 ? "cut" : "fill")}: {Volume(Math.Abs(net))}", null),
            ($"Area of cut: {Area(totals.CutArea)}", null),
            ($"Area of fill: {Area(totals.FillArea)}", null),
            (Invariant($"Deepest cut: {Math.Max(0, -totals.Min.Z):0.00} {unit}"), null),
            (Invariant($"Highest fill: {Math.Max(0, totals.Max.Z):0.00} {unit}"), null),
            ("", null),
        ];
        for (var number = Math.Max(0, BandOf(totals.Max.Z)); number >= Math.Min(0, BandOf(totals.Min.Z)); number--)
        {
            var depths = Invariant($"{(Math.Abs(number) - 1) * band:0.###} to {Math.Abs(number) * band:0.###} {unit}");
            rows.Add((number == 0 ? "No change" : $"{(number < 0 ? "Cut" : "Fill")} {depths}", ColourOf(number)));
        }

        var (top, height) = (panel.Top, Math.Min(1.6f * map.Em, panel.Height / rows.Count));
        foreach (var (text, swatch) in rows)
        {
            var indent = swatch is null ? 0 : 2.2f * map.Em;
            sheet.Fill(SKRect.Create(panel.Left, top, 1.7f * map.Em, height - 2), swatch ?? SKColors.White);
            sheet.Caption(text, new(panel.Left + indent, top + (0.7f * height)), panel.Width - indent);
            top += height;
        }
    }
}
