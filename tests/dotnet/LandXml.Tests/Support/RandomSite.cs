namespace CadBridge.LandXml.Tests;

/// <summary>Makes and edits items of every kind, at national-grid coordinates and with awkward names.</summary>
internal sealed class RandomSite(int seed, IEnumerable<Item> start, long nextHandle)
{
    private static readonly string[] Words =
        ["EG", "Road 1", "a<b>&\"c'", "Straße 東 😀", " padded ", "two\r\nlines\t", "7", "]]>", "Lot 12", "MH (Storm)", "Storm"];

    private readonly Random random = new(seed);

    public List<Item> Items { get; private set; } = [.. start];

    private IEnumerable<Func<Item?>> Makers =>
    [
        Point, Point, Group, Surface, Volume, Alignment, Profile, Ground, () => Owned<AlignmentItem>(new SampleGroupItem()), SampleLine,
        Section, () => new SiteItem(), Parcel, () => new FeatureLineItem(Line()) { Site = Maybe<SiteItem>() }, () => new NetworkItem(),
        Structure, Structure, Pipe, Pipe, () => new LayerItem { IsLocked = Toss() }, () => new StyleItem("Surface"),
        () => new CurveItem(CurveKind.Polyline, Line()), () => new CircleItem(Spot(), 2), () => new MarkItem(Spot()),
        () => new TextItem(Word(), Spot(), 2.5, 1, Toss()),
    ];

    public void AddEveryKind() => Makers.ToList().ForEach(make => Add(make()));

    public void Edit()
    {
        // By kind first, or the points of a survey would get every edit.
        var victim = Items.Count == 0 ? null : Pick(Pick(Items.GroupBy(item => item.GetType())));
        switch (victim is null ? 0 : random.Next(6))
        {
            case 0 or 1:
                Add(Pick(Makers)());
                break;
            case 2:
                Items = Files.Without(Items, victim!);
                break;
            case 3:
                Replace(victim! with { Name = Word(), Description = Word() });
                break;
            default:
                var others = Makers.Select(make => make()).Where(item => item?.GetType() == victim!.GetType()).ToList();
                Replace(others.Count == 0 ? victim! : Pick(others)! with { Handle = victim!.Handle, Name = victim.Name });
                break;
        }
    }

    private void Replace(Item item) => Items[Items.FindIndex(other => other.Handle == item.Handle)] = item;

    private void Add(Item? item)
    {
        item = item is DrawnItem drawn && Toss() ? drawn with { Layer = Word(), Colour = random.Next(256) } : item;
        if (item is not null)
        {
            var name = item is PointItem && Toss() ? "" : Word();
            Items.Add(item with { Handle = nextHandle++, Name = name, Description = Toss() ? "" : Word() });
        }
    }

    private bool Toss() => random.Next(2) == 0;

    private T Pick<T>(IEnumerable<T> choices) => choices.ToList() is var list ? list[random.Next(list.Count)] : default!;

    private string Word() => Pick(Words);

    private double Between(double low, double high) => low + (random.NextDouble() * (high - low));

    private SpacePoint Spot() => new(Between(512_000, 512_300), Between(6_876_000, 6_876_300), Between(90, 110));

    private T? Any<T>()
        where T : Item => Items.OfType<T>().Any() ? Pick(Items.OfType<T>()) : null;

    private long Maybe<T>()
        where T : Item => Toss() ? Any<T>()?.Handle ?? 0 : 0;

    private Item? Owned<TOwner>(Item item)
        where TOwner : Item => Any<TOwner>() is { } owner ? item with { Owner = owner.Handle } : null;

    private PointItem Point() => new(
        Items.OfType<PointItem>().Select(point => point.Number).DefaultIfEmpty().Max() + 1,
        Toss() ? Spot() : Spot() with { Z = double.NaN });

    private PointGroupItem Group() =>
        new([.. Enumerable.Range(0, 5).Select(_ => Maybe<PointItem>()).Where(handle => handle != 0).Distinct()])
        {
            Query = Toss() ? new(false, new("1-10"), new(Descriptions: "EP*")) : null,
        };

    private SurfaceItem Surface()
    {
        var points = new AddPoints([.. Enumerable.Range(0, 8).Select(_ => Spot())]);
        TinStep[] steps = [points, new Raise(1)];
        return new(TinBuilder.Build([.. steps]))
        {
            Steps = Toss() ? [] : [new(points, StepSource.PointGroup) { Sources = [Maybe<PointGroupItem>()] }, new(steps[1])],
        };
    }

    private VolumeSurfaceItem? Volume() =>
        Any<SurfaceItem>() is { } ground ? new(ground.Handle, Any<SurfaceItem>()!.Handle) { CutFactor = Toss() ? 1 : 1.2 } : null;

    private AlignmentItem Alignment()
    {
        var curvature = (Toss() ? 1 : -1) / Between(30, 900);
        List<Segment> segments = [Segments.From(Spot().Plan, Between(-7, 7), Between(5, 90), 0, 0)];
        foreach (var (from, to) in new[] { (0, curvature), (curvature, curvature), (curvature, curvature / 2) }.Take(random.Next(4)))
        {
            segments.Add(Segments.From(segments[^1].End, segments[^1].EndHeading, Between(5, 60), from, to));
        }

        return new()
        {
            Parts = [.. segments.Select((segment, index) => new AlignmentPart(index + 1, [segment]))],
            StartStation = Toss() ? 0 : Between(-50, 50),
            Equations = Toss() ? [] : [new(60, 1000, Toss())],
            Speeds = Toss() ? [] : [new(0, 80)],
        };
    }

    private ImmutableArray<Pvi> Levels() =>
        [.. Enumerable.Range(0, 6).Select(index => new Pvi((index * 10) - 25, Between(90, 110)) { GapAfter = index == 2 && Toss() })];

    private Item? Ground() => Owned<AlignmentItem>(new ProfileItem(IsGround: true) { Pvis = Levels(), Surface = Maybe<SurfaceItem>() });

    private Item? Profile() => Owned<AlignmentItem>(new ProfileItem(IsGround: false)
    {
        Pvis =
        [
            new(0, Between(99, 101)),
            new(100, Between(99, 101)) { Curve = VerticalCurveKind.SymmetricParabola, LengthIn = 20, LengthOut = 20 },
            Toss() ? new(200, 98) : new(200, 98) { Curve = VerticalCurveKind.AsymmetricParabola, LengthIn = 10, LengthOut = 30 },
            new(300, Between(99, 101)) { Curve = VerticalCurveKind.Circular, Radius = Between(100, 400) },
            new(400, 100),
        ],
    });

    private Item? SampleLine() => Owned<SampleGroupItem>(new SampleLineItem(Between(0, 50), [Spot().Plan, Spot().Plan]));

    private Item? Section() => Owned<SampleLineItem>(new SectionItem(Levels(), Maybe<SurfaceItem>()));

    private VertexLine Line() =>
        new([.. Enumerable.Range(0, random.Next(3, 6)).Select(_ => new LineVertex(Spot(),
            Toss() ? 0 : Between(0.1, 2) * (Toss() ? 1 : -1)))], Toss());

    private Item? Parcel()
    {
        var corner = Spot().Plan;
        return Owned<SiteItem>(new ParcelItem(random.Next(1, 99), Square(0, 40)) { Holes = Toss() ? [] : [Square(10, 5)] });

        ImmutableArray<Segment> Square(double inset, double size) => new VertexLine(
            [.. new PlanPoint[] { new(0, 0), new(1, 0), new(1, 1), new(0, 1) }
                .Select(unit => new LineVertex((corner + new PlanPoint(inset, inset) + (size * unit)).At(0), Toss() ? 0 : 0.2))],
            IsClosed: true).Plan.Segments;
    }

    private Item? Structure() => Owned<NetworkItem>(new StructureItem(
        Spot().Plan, Pick<PartSection>([new(PartShape.Circular, 1.2, Wall: 0.1), new(PartShape.Rectangular, 1, 2), new(PartShape.None)]))
    {
        Rim = Toss() ? 112 : null,
        Sump = 88,
    });

    private PipeItem? Pipe()
    {
        if (Any<StructureItem>() is not { } from)
        {
            return null;
        }

        var to = Pick(Items.OfType<StructureItem>().Where(other => other.Owner == from.Owner));
        var section = Pick<PartSection>([new(PartShape.Circular, 0.3, Material: Word()), new(PartShape.Egg, 0.6, 0.9, 0.05)]);
        return new(from.Centre.At(Between(90, 95)), to == from ? Spot() : to.Centre.At(Between(90, 95)), section)
        {
            Owner = from.Owner,
            StartStructure = from.Handle,
            EndStructure = to == from ? 0 : to.Handle,
            Flow = Pick(Enum.GetValues<Flow>()),
        };
    }
}
