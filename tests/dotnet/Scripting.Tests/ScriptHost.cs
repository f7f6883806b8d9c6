using System.Runtime.InteropServices;
using System.Text.Json.Nodes;

[assembly: CollectionBehavior(DisableTestParallelization = true)]
[assembly: AssemblyFixture(typeof(CadBridge.Scripting.Tests.ScriptHost))]

namespace CadBridge.Scripting.Tests;

/// <summary>A running notebook that takes scripts. Its API is this assembly.</summary>
public sealed class ScriptHost : IDisposable
{
    public ScriptHost()
    {
        // The first contact passes before there is a profile, so that no long warm-up runs beside the tests.
        Bridge.ResultAsync("getCivil3DHealth").GetAwaiter().GetResult();
        Bridge.Host.Scripts = Profile;
    }

    public static ScriptProfile Profile { get; } = new(typeof(NotebookGlobals), context => new NotebookGlobals(context))
    {
        ApiAssemblies = [typeof(ScriptHost).Assembly.GetName().Name!],
        Imports = ["Surveying", "System.Threading", "No.Such.Namespace"],
        Aliases = new Dictionary<string, string> { ["Timer"] = "Surveying.Timer" },
        FatalCalls =
        [
            new("Surveying.Marker.Explode", "It closes the notebook."),
            new("Surveying.Peg.Sources", "Open it for write.") { OnlyInQueries = true },
        ],
        ApiNotes = [new("net-volume", "Surveying.Peg.NetVolume", "live", "Net is fill minus cut.", "civil")],
        Simplify = value => value is Surveying.Position position ? new { position.X, position.Y } : null,
        MemoryLimit = 200 << 20,
    };

    public RunningBridge Bridge { get; } = new();

    public Task<JsonNode> QueryAsync(string code) => Bridge.CallAsync("executeCode", new { code, readOnly = true });

    public Task<JsonNode> ValueAsync(string code) => Bridge.ResultAsync("executeCode", new { code, readOnly = true });

    public async Task<string> JsonAsync(string code) => (await ValueAsync(code))?.ToJsonString(CommandJson.Envelope) ?? "null";

    /// <summary>The reply to a script that is compiled and never run.</summary>
    public Task<JsonNode> CheckAsync(string code, bool readOnly = true) =>
        Bridge.CallAsync("executeCode", new { code, readOnly, checkOnly = true });

    public async Task<List<JsonNode?>> FetchAllAsync(JsonNode? cursor)
    {
        List<JsonNode?> items = [];
        while (cursor is not null)
        {
            var page = await Bridge.ResultAsync("fetchMore", new { cursor = (string)cursor! });
            Assert.InRange(page.ToJsonString(CommandJson.Envelope).Length, 1, 40_000);
            items.AddRange(page["items"]!.AsArray());
            cursor = page["cursor"];
        }

        return items;
    }

    public void Dispose() => Bridge.Dispose();
}

public sealed class NotebookGlobals(CommandContext context) : ScriptGlobals(context)
{
    private static readonly List<nint> NativeBlocks = [];

    /// <summary>Takes memory that the collector does not see, as geometry does.</summary>
    public static void HoldNative(int bytes)
    {
        NativeBlocks.Add(Marshal.AllocHGlobal(bytes));
        for (var offset = 0; offset < bytes; offset += 4096)
        {
            Marshal.WriteByte(NativeBlocks[^1], offset, 1);
        }
    }

    public static void FreeNative()
    {
        NativeBlocks.ForEach(Marshal.FreeHGlobal);
        NativeBlocks.Clear();
    }

    public static void ComputeForEver()
    {
        while (true)
        {
            Interruption.Check();
        }
    }

    public void Write(string text) => Context.Get<NotebookHost>().Notes.Add(new(Guid.NewGuid(), text));

    /// <summary>Tells the test that the script is under way.</summary>
    public void Started() => Context.Get<NotebookHost>().Holding.Release();
}
