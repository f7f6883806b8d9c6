// Prints JSON: the script engine beside stock Roslyn scripting, then its memory over many scripts.
// Arguments: how many scripts to time (100; with 0, memory only), and how many to run for memory (5000).
using System.Diagnostics;
using System.Globalization;
using System.Runtime.Loader;
using System.Text.Json;
using CadBridge.Scripting.Bench;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp.Scripting;
using Microsoft.CodeAnalysis.Scripting;

const int MemorySamples = 10;
var timedScripts = Argument(0, 100);
var globals = new Globals(null!);
var engine = new ScriptEngine(Workload.Profile);

if (timedScripts == 0)
{
    var step = Argument(1, 5000) / MemorySamples;
    Console.WriteLine(
        JsonSerializer.Serialize(
            Enumerable.Range(0, MemorySamples).Select(sample => MemoryAfter(sample * step, step)), CommandJson.Envelope));
    return;
}

// Ours is warmed as in a live host. The baseline has no warm-up, and speeds up as the run goes on.
var warmUpMs = Time(() => engine.WarmUp(thorough: true).Wait());
var ourFirstMs = Time(() => RunOurs(0));

// As the replaced projects do: every assembly that is loaded, in options that are built once.
var loaded = AssemblyLoadContext.Default.Assemblies.Where(assembly => !assembly.IsDynamic).Select(assembly => assembly.Location);
var options = ScriptOptions.Default
    .WithReferences(loaded.Concat(Workload.ApiFiles).Select(path => MetadataReference.CreateFromFile(path)))
    .WithImports(["System", "System.Collections.Generic", "System.Linq", "System.Text", .. Workload.Profile.Imports]);
var stockFirstMs = Time(() => RunStock(0));

// In turns, so that a change in the machine's load falls on both.
var turns = Enumerable.Range(1, timedScripts)
    .Select(number => (Ours: Time(() => RunOurs(number)), Stock: Time(() => RunStock(number))))
    .ToList();
var repeatedMs = Median(Enumerable.Range(0, timedScripts).Select(_ => Time(() => RunOurs(timedScripts))));
var (ourNewMs, stockNewMs) = (Median(turns.Select(turn => turn.Ours)), Median(turns.Select(turn => turn.Stock)));

// In a process of its own, since the baseline never frees a script.
using var child = Process.Start(new ProcessStartInfo(
    Environment.ProcessPath!, ["0", args.ElementAtOrDefault(1) ?? "5000"])
{ RedirectStandardOutput = true })!;
var memory = JsonSerializer.Deserialize<JsonElement>(child.StandardOutput.ReadToEnd());

Console.WriteLine(JsonSerializer.Serialize(
    new
    {
        References = Workload.IsCivil ? "civil3d" : "framework",
        TimedScripts = timedScripts,
        Ours = new
        {
            WarmUpMs = warmUpMs,
            FirstMs = ourFirstMs,
            NextTenMs = Median(turns.Take(10).Select(turn => turn.Ours)),
            NewMs = ourNewMs,
            RepeatedMs = repeatedMs,
        },
        Stock = new
        {
            References = options.MetadataReferences.Length,
            FirstMs = stockFirstMs,
            NewMs = stockNewMs,
            LastTenMs = Median(turns.TakeLast(10).Select(turn => turn.Stock)),
        },
        Speedup = Math.Round(stockNewMs / ourNewMs, 1),
        Memory = memory,
    },
    CommandJson.Envelope));

int Argument(int index, int fallback) => index < args.Length ? int.Parse(args[index], CultureInfo.InvariantCulture) : fallback;

void RunOurs(int number) => Expect(number, engine.Compile(new(Workload.Script(number))).Load()(globals));

void RunStock(int number) => Expect(number, CSharpScript.EvaluateAsync(Workload.Script(number), options, globals, typeof(Globals)).Result);

object MemoryAfter(int first, int count)
{
    Enumerable.Range(first, count).ToList().ForEach(RunOurs);
    return new
    {
        Scripts = first + count,
        WorkingSetMb = Environment.WorkingSet >> 20,
        LoadedScripts = AppDomain.CurrentDomain.GetAssemblies().Count(assembly => assembly.IsCollectible),
    };
}

static void Expect(int number, object? value) => ArgumentOutOfRangeException.ThrowIfNotEqual((int)value!, number);

static double Time(Action work)
{
    var start = Stopwatch.GetTimestamp();
    work();
    return Math.Round(Stopwatch.GetElapsedTime(start).TotalMilliseconds, 3);
}

static double Median(IEnumerable<double> times)
{
    var sorted = times.Order().ToList();
    return sorted[sorted.Count / 2];
}
