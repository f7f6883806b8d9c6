namespace CadBridge.Live.Tests;

public sealed class PythonStartupTests
{
    [Fact]
    public async Task A_slow_first_start_answers_busy_carries_on_and_happens_once()
    {
        var unpacked = new TaskCompletionSource();
        var loader = new Loader(PythonEngine.Python3) { ReadyAfter = 3 };
        var startup = new PythonStartup(loader, TimeSpan.FromMilliseconds(1), () => unpacked.Task);
        Assert.Equal(Codes.Busy, (await Assert.ThrowsAsync<CadException>(() => startup.EngineAsync(default))).Code);
        unpacked.SetResult();
        while (await Record.ExceptionAsync(() => startup.EngineAsync(default)) is CadException { Code: Codes.Busy })
        {
        }

        Assert.Equal((PythonEngine.Python3, 1, 3), (await startup.EngineAsync(default), loader.Loads, loader.Checks));
    }

    [Fact]
    public async Task The_other_engines_need_no_wait()
    {
        foreach (var engine in new[] { PythonEngine.Python2, PythonEngine.ScriptEditor })
        {
            var loader = new Loader(engine);
            Assert.Equal((engine, 0), (await Patient(loader).EngineAsync(default), loader.Checks));
        }
    }

    [Fact]
    public async Task A_start_that_fails_never_falls_back_to_Python_2_and_is_tried_again()
    {
        var loader = new Loader(PythonEngine.Python3) { ReadyAfter = PythonStartup.Checks + 1 };
        var startup = Patient(loader);
        Assert.Equal(Codes.Unsupported, (await Assert.ThrowsAsync<CadException>(() => startup.EngineAsync(default))).Code);
        Assert.Equal((PythonEngine.Python3, 2), (await startup.EngineAsync(default), loader.Loads));
    }

    private static PythonStartup Patient(Loader loader) => new(loader, Timeout.InfiniteTimeSpan, () => Task.CompletedTask);

    private sealed class Loader(PythonEngine engine) : IPythonLoader
    {
        public int ReadyAfter { get; init; }

        public int Loads { get; private set; }

        public int Checks { get; private set; }

        public Task<PythonEngine> LoadAsync()
        {
            Loads++;
            return Task.FromResult(engine);
        }

        public bool IsReady() => ++Checks >= ReadyAfter;
    }
}
