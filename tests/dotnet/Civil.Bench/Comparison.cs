using System.Diagnostics;

namespace CadBridge.Civil.Bench;

/// <summary>The processor time of two jobs, side by side.</summary>
/// <param name="MaxRatio">The goal for the first time over the second, if there is one.</param>
internal sealed record Comparison(string Job, double Ms, string Yardstick, double YardstickMs, double? MaxRatio)
{
    private const int Rounds = 3;

    // The processor clock ticks only every 10 to 16 ms.
    private const double MinTurnMs = 300;

    /// <summary>The jobs take turns, after a round that warms them up, and each gives its median.</summary>
    public static Comparison Of(string job, Action work, string yardstick, Action yardstickWork, double? maxRatio = null)
    {
        var rounds = Enumerable.Range(0, Rounds + 1).Select(_ => (Job: Time(work), Yardstick: Time(yardstickWork))).ToList()[1..];
        double Median(IEnumerable<double> times) => times.Order().ElementAt(Rounds / 2);
        return new(job, Median(rounds.Select(round => round.Job)), yardstick, Median(rounds.Select(round => round.Yardstick)), maxRatio);
    }

    private static double Time(Action work)
    {
        static double Now() => Process.GetCurrentProcess().TotalProcessorTime.TotalMilliseconds;
        GC.Collect();
        var (start, runs) = (Now(), 0);
        do
        {
            work();
            runs++;
        }
        while (Now() - start < MinTurnMs);
        return (Now() - start) / runs;
    }
}
