namespace CadBridge.Core;

/// <summary>Takes the compiler through its usual paths, so that a user's first script does not wait for them to be jitted.</summary>
internal static class WarmUpScripts
{
    private const string Typical = """
        var limit = 10;
        record Row(string Name, double Length);
        double Twice(double value) => value * 2;
        var rows = new List<Row>();
        var totals = new Dictionary<string, double> { ["all"] = 0 };
        foreach (var index in Enumerable.Range(0, limit))
        {
            try
            {
                using var reader = new System.IO.StringReader("text");
                if (reader.ReadLine() is not { Length: > 0 } line || index % 2 == 1) continue;
                rows.Add(new Row($"{line} {index:0.0}", Math.Round(Twice(index), 3)));
                totals["all"] += totals.TryGetValue(line, out var known) ? known : (double)index;
            }
            catch (System.Exception error) when (error.Message != null)
            {
                throw new InvalidOperationException("Row " + index, error);
            }
        }
        for (var i = 0; i < 2; i++) { (int Low, int[] All) pair = (i, new[] { 1, 2 }); limit += pair.Low switch { 0 => 1, _ => pair.All?[0] ?? 0 }; }
        var longest = rows.Where(row => row.Length > 1).OrderBy(row => row.Name).Select(row => new { row.Name, Path = NewImagePath() });
        return new { Count = rows.Count, Sum = rows.Sum(row => row.Length), Longest = longest.Take(5).ToList(), totals };
        """;

    private const string Misspelt = "return new List<int>().Cuont + Mathh.PI;";

    // The runtime optimises a method after two runs of 30 calls, and counts them only once new code has stopped arriving.
    private const int Rounds = 100;
    private const int PauseMs = 50;

    private static readonly ScriptSource TypicalSource = new(Typical) { ParameterNames = ["limit"] };

    public static void Play(ScriptEngine engine, bool thorough)
    {
        Thread.CurrentThread.Priority = ThreadPriority.BelowNormal;

        // Compiled and never loaded, which only the main thread may do.
        engine.CompileAnew(TypicalSource, CancellationToken.None);
        ScriptResult.Write(new { Rows = new object[] { "text", 1.5, 2 } }, _ => null, new Spool(""), []);
        try
        {
            engine.CompileAnew(new(Misspelt), CancellationToken.None);
        }
        catch (CadException error) when (error.Code == Codes.CompilationError)
        {
        }

        if (thorough)
        {
            Repeat(engine, () => true);
        }
    }

    public static void Repeat(ScriptEngine engine, Func<bool> mayRun)
    {
        Thread.CurrentThread.Priority = ThreadPriority.BelowNormal;
        for (var round = 0; round < Rounds;)
        {
            Thread.Sleep(PauseMs);
            if (mayRun())
            {
                engine.CompileAnew(TypicalSource, CancellationToken.None);
                round++;
            }
        }
    }
}
