// Times planning and laying out one connected graph, and prints JSON. The argument is the number of components.
using System.Diagnostics;
using System.Globalization;
using System.Text.Json;
using CadBridge.Canvas;
using CadBridge.Canvas.Tests;

const int Runs = 21;
var count = args is [var given] ? int.Parse(given, CultureInfo.InvariantCulture) : 1000;
var random = new Random(1);
string[] types = ["Number Slider", "Addition", "Multiplication", "Series", "Construct Point"];
Operation[] operations =
[
    .. Enumerable.Range(0, count).Select(index => new Create(types[index % types.Length]) { Alias = $"n{index}" }),
    .. Enumerable.Range(0, count).Where(index => index % types.Length > 0).SelectMany(index => Enumerable.Range(0, 2)
        .Select(port => new Connect { Source = $"n{random.Next(Math.Max(0, index - 40), index)}", Target = $"n{index}", TargetInputIndex = port })),
];

// A stock Grasshopper has about this many types to look a name up in.
var host = new MemoryHost();
host.Installed.AddRange(
    Enumerable.Range(0, 1500).Select(index => new ComponentType(Guid.NewGuid(), $"Type {index}", $"T{index}", "", "Other", "Other")));

var samples = Enumerable.Range(0, Runs).Select(_ => Measure()).ToList();
double Median(Func<(double Plan, double Layout), double> part) => Math.Round(samples.Select(part).Order().ElementAt(Runs / 2), 1);
Console.WriteLine(JsonSerializer.Serialize(new
{
    components = count,
    wires = operations.Length - count,
    runs = Runs,
    firstMs = Math.Round(samples[0].Plan + samples[0].Layout, 1),
    planMs = Median(sample => sample.Plan),
    layoutMs = Median(sample => sample.Layout),
    totalMs = Median(sample => sample.Plan + sample.Layout),
}));

// Applying the steps is the host's time, so it is left out.
(double Plan, double Layout) Measure()
{
    var (canvas, clock) = (new MemoryCanvas(host), Stopwatch.StartNew());
    var planner = new Planner(new Graph([]), new Catalogue(host), "bench", "bench");
    ListArgument.Each("operations", operations, planner.Plan);
    var steps = Steps.Of(planner.Graph.Settled(), canvas);
    var plan = clock.Elapsed.TotalMilliseconds;

    steps.ForEach(step => step.Apply());
    var nodes = canvas.Read();
    clock.Restart();
    var arrangement = Arranger.Arrange(new Graph(nodes), planner.Created, new LayoutOptions());
    return arrangement.Positions.Count == count
        ? (plan, clock.Elapsed.TotalMilliseconds)
        : throw new InvalidOperationException("The layout lost components.");
}
