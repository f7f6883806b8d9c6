namespace CadBridge.SitePictures.Tests;

/// <summary>A site on a national grid with one of everything: ground with a hole, a pad, a road, lots and a drain.</summary>
internal static class Estate
{
    private static readonly PlanPoint Origin = Grounds.OriginFor(1);
    private static readonly AddPoints Survey =
        Grounds.Survey(new Random(1).Scatter(250, 400), place => Grounds.Hills(0.25 * place), Origin);

    public static SurfaceItem Ground { get; } =
        new(Grounds.Build(Survey, new AddBoundary(Box(90, 40, 120, 110), BoundaryKind.Hide, true))) { Name = "Existing" };

    public static SurfaceItem Pad { get; } = new(PadTin()) { Name = "Pad" };

    public static AlignmentItem Road { get; } = new()
    {
        Handle = 1,
        Name = "Mill Lane",
        StartStation = 1000,
        Parts = [RoadPart()],
        Equations = [new(1330, 2010)],
    };

    public static Item[] Items { get; } =
    [
        Ground,
        Pad,
        Road,
        new ProfileItem(IsGround: false)
        {
            Owner = 1,
            Name = "Finished",
            Pvis = [new(1000, 52), Curve(1150, 55), Curve(1380, 46), new(1560, 50)],
        },
        new LayerItem { Name = "Notes", Colour = 5 },
        new ParcelItem(1, Lot(40)) { Name = "Lot 1" },
        new ParcelItem(2, Lot(90)) { Name = "Lot 2" },
        new StructureItem(At(200, 40), new(PartShape.Circular, 1.2)) { Name = "MH1" },
        new StructureItem(At(280, 30), new(PartShape.Circular, 1.2)) { Name = "MH2" },
        new PipeItem(At(200, 40).At(45), At(280, 30).At(44), new(PartShape.Circular, 0.3)),
        new CircleItem(At(60, 220).At(0), 15) { Layer = "NOTES" },
        new TextItem("Old well", At(80, 220).At(0), 6, 0.3, IsSingleLine: true) { Layer = "Notes" },
        .. Survey.Points.Select((point, index) => new PointItem((uint)index + 1, point)),
    ];

    public static PlanPoint At(double x, double y) => Origin + new PlanPoint(x, y);

    private static ImmutableArray<PlanPoint> Box(double left, double bottom, double right, double top) =>
        [.. Grounds.Box(left, bottom, right, top).Select(place => Origin + place)];

    private static Pvi Curve(double station, double elevation) =>
        new(station, elevation) { Curve = VerticalCurveKind.SymmetricParabola, LengthIn = 50, LengthOut = 50 };

    private static ImmutableArray<Segment> Lot(double left)
    {
        var ring = Box(left, 290, left + 50, 360);
        return [.. ring.Zip(ring.Add(ring[0]).Skip(1), Segments.Line)];
    }

    private static AlignmentPart RoadPart()
    {
        var corner = Corner.Round(Segments.Line(At(10, 60), At(340, 90)), Segments.Line(At(340, 90), At(370, 380)), 120, 40, 40);
        return new(1, [corner.Before, .. corner.Curve, corner.After]);
    }

    private static Tin PadTin()
    {
        var (top, toe) = (Box(160, 170, 260, 240), Box(145, 155, 275, 255));
        var daylight =
            toe.Zip(toe.Add(toe[0]).Skip(1), (from, to) => Enumerable.Range(0, 11).Select(step => from + (step / 10.0 * (to - from))));
        return Grounds.Build(new AddBreaklines(
        [
            [.. top.Add(top[0]).Select(place => place.At(49))],
            [.. daylight.SelectMany(side => side).Select(place => place.At(Ground.Tin.ElevationAt(place)!.Value))],
        ]));
    }
}
