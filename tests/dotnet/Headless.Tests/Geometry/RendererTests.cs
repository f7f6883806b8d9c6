using System.Drawing;
using Rhino.Geometry;
using SkiaSharp;
using static CadBridge.Headless.Tests.Figures;

namespace CadBridge.Headless.Tests;

public sealed class RendererTests : IDisposable
{
    private static readonly Color Red = Color.FromArgb(255, 0, 0), Green = Color.FromArgb(0, 160, 0), Blue = Color.FromArgb(0, 0, 255);
    private readonly Workbench bench = new();

    public void Dispose() => bench.Dispose();

    [Fact]
    public void The_nearer_object_hides_the_farther_from_either_side_and_in_a_wireframe_nothing_does()
    {
        bench.Write(model =>
        {
            model.AddLayer("Cable", Green);
            model.Add(Block(-2, -3, -2, 2, -2, 2), color: Red);
            model.Add(Ball(1).Moved(Transform.Translation(0, 3, 0)), color: Blue);
            model.Add(Path(-0.7, 0, 0.7, 0), layer: "Cable");
        });
        Assert.Equal("R", Colours(Draw("front")));
        Assert.Equal("RB", Colours(Draw("back")));
        Assert.Equal("RGB", Colours(Draw("top")));
        Assert.Equal("RGB", Colours(Draw("front", "wireframe")));
    }

    [Fact]
    public void A_hole_shows_what_is_behind_it_and_a_hidden_object_is_not_drawn()
    {
        bench.Write(model =>
        {
            model.Add(Shapes.PlanarFace(Square(-5, 5), [Ring(2)], Tolerance), color: Red);
            model.Add(Block(-3, -3, -2, 3, 3, -1), color: Blue);
            model.Edit(model.Add(Block(-1, -1, 1, 1, 1, 2), color: Green), attributes => attributes.Visible = false);
        });
        using var picture = Draw("top");
        var (red, blue) = (picture.Pixels.Count(pixel => Hue(pixel) == 'R'), picture.Pixels.Count(pixel => Hue(pixel) == 'B'));
        Near(4 * Math.PI / 100, (double)blue / (red + blue), 0.01);
        Assert.Equal("RB", Colours(picture));
    }

    [Theory]
    [InlineData(1e-3, 0)]
    [InlineData(1e5, 0)]
    [InlineData(1, 6e6)]
    public void A_model_of_any_size_and_at_any_place_fills_the_picture_without_leaving_it(double size, double offset)
    {
        bench.Write(model => model.Add(Block(offset, offset, 0, offset + size, offset + size, size), color: Blue));
        using var picture = Draw("perspective");
        int[] rows = [.. Enumerable.Range(0, picture.Height)
            .Where(y => Enumerable.Range(0, picture.Width).Any(x => Hue(picture.GetPixel(x, y)) == 'B'))];
        Assert.InRange(rows.Length, picture.Height * 0.8, picture.Height * 0.95);
        Assert.InRange(rows[0], 3, picture.Height * 0.1);
    }

    private static char Hue(SKColor pixel) =>
        pixel.Red > Math.Max(pixel.Green, pixel.Blue) + 70 ? 'R'
        : pixel.Green > Math.Max(pixel.Red, pixel.Blue) + 70 ? 'G'
        : pixel.Blue > Math.Max(pixel.Red, pixel.Green) + 70 ? 'B'
        : ' ';

    private static string Colours(SKBitmap picture) => string.Concat("RGB".Intersect(picture.Pixels.Select(Hue)));

    private SKBitmap Draw(string view, string? mode = null) => SKBitmap.Decode(
        new Renderer(bench.Model).Capture(new(view, 300, 200, PictureFormat.Png, true, false, false, mode, null, null, null, null)).Data);
}
