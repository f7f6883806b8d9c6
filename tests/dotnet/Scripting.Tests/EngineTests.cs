using System.Runtime.Loader;

namespace CadBridge.Scripting.Tests;

public sealed class EngineTests(ScriptHost host)
{
    [Fact]
    public async Task The_warm_up_runs_to_its_end() =>
        Assert.Null(await Record.ExceptionAsync(() => new ScriptEngine(ScriptHost.Profile).WarmUp(thorough: false)));

    [Fact]
    public async Task Scripts_that_leave_the_cache_are_unloaded()
    {
        const int Cached = 128;
        for (var number = 0; number < Cached + 30; number++)
        {
            await host.QueryAsync($"return new {{ Half = 100 / Math.Min({number} % 2, 1) }};");
        }

        await RunningBridge.EventuallyAsync(() =>
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
            return AppDomain.CurrentDomain.GetAssemblies().Count(assembly => assembly.IsCollectible) <= Cached + 10;
        });
    }

    [Fact]
    public async Task An_assembly_that_loads_later_can_be_used()
    {
        const string Code = "return new Microsoft.CodeAnalysis.Text.TextSpan(1, 2).End;";
        (await host.QueryAsync(Code)).Failed("COMPILATION_ERROR", "not_started");
        new AssemblyLoadContext("another plugin")
            .LoadFromAssemblyPath(Path.Combine(AppContext.BaseDirectory, "scripting", "CadBridge.CodeAnalysis.dll"));
        Assert.Equal("3", await host.JsonAsync(Code));
    }

    [Fact]
    public async Task A_lookup_ranks_whole_names_first_and_needs_no_main_thread()
    {
        async Task<string> Find(string query, int limit) =>
            string.Join(" | ", (await host.Bridge.ResultAsync("apiLookup", new { query, limit, @namespace = "surveying" }))["results"]!
                .AsArray().Select(match => $"{match!["type"]} {match["member"]}".Trim()));

        host.Bridge.Host.Free.Reset();
        try
        {
            Assert.Equal("Surveying.Peg", await Find("peg", 1));
            Assert.Equal(
                "Surveying.Peg double Elevation { get; } | Surveying.Peg double ElevationAt(double station, double offset)",
                await Find("elevation", 9));
            Assert.Equal("Surveying.Peg string Name { get; set; }", await Find("Peg.Name", 9));
            Assert.Equal("", await Find("peg nothing", 9));
            var misspelt = await host.Bridge.CallAsync("apiLookup", new { query = "Peg.Elevaton" });
            Assert.Contains("Closest: \"Elevation\"", misspelt.Failed("NOT_FOUND", "not_started"), StringComparison.Ordinal);
        }
        finally
        {
            host.Bridge.Host.Free.Set();
        }
    }

    [Fact]
    public async Task A_lookup_is_bounded_and_states_its_total()
    {
        var found = await host.Bridge.ResultAsync("apiLookup", new { query = "elevation", limit = 1 });
        Assert.Equal((2, 1, true), ((int)found["total"]!, (int)found["returned"]!, (bool)found["truncated"]!));
        foreach (var bad in new object[] { new { query = "." }, new { query = "a", limit = 51 }, new { query = "a", assembly = "Other" } })
        {
            (await host.Bridge.CallAsync("apiLookup", bad)).Failed("INVALID_INPUT", "not_started");
        }
    }

    [Fact]
    public void Scripts_are_checked_against_assemblies_that_cannot_be_loaded()
    {
        var engine = new ScriptEngine(ScriptHost.Profile with
        {
            ApiDirectory = HostApi.Folder,
            ApiAssemblies = ["accoremgd", "acdbmgd", "AecBaseMgd", "AeccDbMgd"],
            Imports = ["Autodesk.Civil.DatabaseServices"],
            FatalCalls = [new("Autodesk.Civil.DatabaseServices.SampleLineGroup.GetSectionSources", "No.")],
        });
        engine.Compile(new("double Of(Alignment road) => road.Length;"));
        Assert.Equal(
            Codes.SandboxViolation,
            Assert.Throws<CadException>(() => engine.Compile(new("object Of(SampleLineGroup g) => g.GetSectionSources();"))).Code);
        Assert.Contains(
            "using Autodesk.Civil.DatabaseServices.Styles;",
            Assert.Throws<CadException>(() => engine.Compile(new("SurfaceStyle s;"))).Message,
            StringComparison.Ordinal);
        Assert.StartsWith("void StationOffset(", engine.LookUp(new("alignment stationoffset")).Best[0].Member, StringComparison.Ordinal);
    }
}
