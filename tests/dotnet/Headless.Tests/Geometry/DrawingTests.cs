using System.Drawing;
using CadBridge.Lettering;
using Rhino.DocObjects;
using Rhino.Geometry;
using SkiaSharp;
using static CadBridge.Headless.Tests.Figures;

namespace CadBridge.Headless.Tests;

/// <summary>Plans, sections and annotations, measured in the pixels of a picture that shows a known square.</summary>
public sealed class DrawingTests : IDisposable
{
    private const int Size = 400;
    private const double PixelsPerUnit = Size * 0.88 / 20;
    private static readonly Color Red = Color.FromArgb(255, 0, 0), Blue = Color.FromArgb(0, 0, 255);

    private readonly Workbench bench = new();

    public void Dispose() => bench.Dispose();

    [Theory]
    [InlineData("top")]
    [InlineData("bottom")]
    public void A_cut_fills_solids_inside_blocks_with_their_true_area_and_leaves_holes_and_open_shapes_empty(string view)
    {
        bench.Write(model =>
        {
            var tube = Extrusion.CreatePipeExtrusion(new(new Circle(2), 10), 1, true, true);
            var block = model.AddBlock("Tube", "", [(tube, model.NewAttributes(null, null))]);
            model.Add(new InstanceReferenceGeometry(block.Id, Transform.Translation(-5, 0, 0) * Transform.Diagonal(-2, 3, 1)));
            model.Add(new Cylinder(new Circle(new Point3d(5, 0, 0), 3), 10).ToBrep(false, false));
            model.Add(Block(-9, -9, view == "top" ? 8 : -2, 9, 9, view == "top" ? 9 : -1));
        });
        var plan = Draw(view, cut: new Plane(new(0, 0, 5), Vector3d.ZAxis));
        Near(1, AreaOf(plan, pixel => pixel.Red is > 60 and < 72) / (6 * Math.PI * (4 - 1)), 0.06);
    }

    [Fact]
    public void A_cut_at_a_floor_shows_the_floor_and_cuts_what_stands_on_it_and_one_that_misses_says_so()
    {
        bench.Write(model =>
        {
            model.Add(Block(-9, -9, -1, 9, 9, 0));
            model.Add(Block(0, 0, 0, 5, 8, 3));
        });
        Near(1, AreaOf(Draw("top", Plane.WorldXY), pixel => pixel.Red is > 60 and < 72) / 40, 0.05);
        Assert.Contains("passes through no", Capture("top", new Plane(new(0, 0, 50), Vector3d.ZAxis)).Note, StringComparison.Ordinal);
    }

    [Fact]
    public void Text_has_its_height_direction_and_lines_and_hides_behind_a_solid()
    {
        Assert.SkipUnless(Pen.HasFont, "This machine has no font.");
        bench.Write(model => model.Add(Text("HHHH\nHHHH", new(Point3d.Origin, Vector3d.YAxis, -Vector3d.XAxis), model), color: Red));
        var box = BoxOf(Draw("top"), IsRed);
        Assert.Equal(-2 * 2.6, box.Min.X, 0.1);
        Assert.Equal(0, box.Max.X, 0.1);
        Assert.InRange(box.Max.Y, 6, 9);

        bench.Write(model => model.Add(Block(-9, 3, 1, 9, 10, 2), color: Blue));
        Assert.InRange(BoxOf(Draw("top"), IsRed).Max.Y, 1.5, 3.05);
    }

    [Fact]
    public void A_dimension_has_its_number_and_arrows_and_is_enlarged_only_to_be_legible()
    {
        Dimension? dimension = null;
        bench.Write(model =>
        {
            var style = model.Tables.Styles()[0];
            dimension = Dimensions.Create(DimensionKind.Aligned, [new(-6, 0, 0), new(6.25, 0, 0)], new(0, 4, 0), null, style, Tolerance);
            dimension.ParentDimensionStyle = style;
            model.Add(dimension, color: Red);
        });
        var draft = Drafter.Of(dimension!, bench.Model.Units, new(Plane.WorldXY));
        Assert.Equal(("12.25", 1.0), (draft.Notes[0].Text, draft.Notes[0].Height));
        Assert.Equal([new(-6, 4, 0), new(6.25, 4, 0)], draft.Fills.Select(arrow => arrow.A));
        Assert.Null(Capture("top").Note);
        Assert.InRange(BoxOf(Draw("top"), IsRed).Max.Y, Pen.HasFont ? 5.2 : 4, 5.5);
        Assert.Contains("1 dimension(s) are drawn larger", Capture("top", reach: 1000).Note, StringComparison.Ordinal);
    }

    [Fact]
    public void A_curve_that_lies_on_a_mesh_shows_from_end_to_end()
    {
        bench.Write(model =>
        {
            var slope = new Mesh();
            slope.Vertices.AddVertices([new Point3d(-9, -9, -9), new(9, -9, -9), new(9, 9, 9), new(-9, 9, 9)]);
            slope.Faces.AddFace(0, 1, 2, 3);
            model.Add(slope);
            model.Add(new LineCurve(new(-8, 1, 1), new Point3d(8, 1, 1)), color: Red);
        });
        Assert.All((string[])["top", "front"], view => Assert.InRange(AreaOf(Draw(view), IsRed) * PixelsPerUnit, 15, 2.1 * 16));
    }

    [Fact]
    public void A_member_of_a_block_is_meshed_once_and_again_only_for_a_closer_look()
    {
        var (ball, box) = (Ball(1), Block(0, 0, 0, 1, 1, 1));
        Assert.Same(Sketch.Of(ball, 0.01, true), Sketch.Of(ball, 0.02, true));
        Assert.NotSame(Sketch.Of(ball, 0.01, true), Sketch.Of(ball, 0.001, true));
        Assert.Same(Sketch.Of(box, 0.01, true), Sketch.Of(box, 0.001, true));
    }

    private static bool IsRed(SKColor pixel) => pixel.Red > pixel.Green + 90;

    private static TextEntity Text(string words, Plane plane, HeadlessModel model)
    {
        var style = model.Tables.Styles()[0];
        var text = TextEntity.Create(words, plane, style, false, 0, 0);
        (text.ParentDimensionStyle, text.TextHeight, text.TextVerticalAlignment) = (style, 2, TextVerticalAlignment.Bottom);
        return text;
    }

    private static double AreaOf(SKColor[] picture, Func<SKColor, bool> counts) =>
        Places(picture, counts).Count() / Math.Pow(PixelsPerUnit, 2);

    private static BoundingBox BoxOf(SKColor[] picture, Func<SKColor, bool> counts) => new(Places(picture, counts));

    // Below the caption.
    private static IEnumerable<Point3d> Places(SKColor[] picture, Func<SKColor, bool> counts) => Enumerable.Range(0, picture.Length)
        .Where(at => at / Size > 22 && counts(picture[at]))
        .Select(at => new Point3d((at % Size) + 0.5 - (Size / 2), (Size / 2) - (at / Size) - 0.5, 0) / PixelsPerUnit);

    private SKColor[] Draw(string view, Plane? cut = null)
    {
        using var picture = SKBitmap.Decode(Capture(view, cut).Data);
        return picture.Pixels;
    }

    private Picture Capture(string view, Plane? cut = null, double reach = 10)
    {
        var frame = new BoundingBox(-reach, -reach, -reach, reach, reach, reach);
        return new Renderer(bench.Model).Capture(
            new(view, Size, Size, PictureFormat.Png, false, false, false, null, null, null, null, frame) { Cut = cut });
    }
}
