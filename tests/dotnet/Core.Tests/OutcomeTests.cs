using static CadBridge.Core.Tests.RunningBridge;

namespace CadBridge.Core.Tests;

public sealed class OutcomeTests : IDisposable
{
    private readonly RunningBridge cad = new();

    public void Dispose() => cad.Dispose();

    [Fact]
    public async Task A_lost_reply_can_be_read_again_and_its_id_cannot_be_reused()
    {
        var result = await cad.ResultAsync("add", new { text = "a" }, new { operationId = "op-1" });
        var report = await cad.ResultAsync("getOperation", new { operationId = "op-1", cancel = true });
        Assert.Equal("committed", (string?)report["outcome"]);
        Assert.Equal(result.ToJsonString(), report["reply"]!["result"]!.ToJsonString());
        (await cad.CallAsync("add", new { text = "a" }, new { operationId = "op-1" })).Failed(Codes.DuplicateOperation, "not_started");
        Assert.Single(cad.Host.Notes);
    }

    [Fact]
    public async Task A_write_reported_as_not_started_cannot_arrive_later()
    {
        var report = await cad.ResultAsync("getOperation", new { operationId = "slow", cancel = true, sentAtUtc = DateTime.UtcNow });
        Assert.Equal("not_started", (string?)report["outcome"]);
        (await cad.CallAsync("add", new { text = "a" }, new { operationId = "slow" })).Failed(Codes.DuplicateOperation, "not_started");
        Assert.Empty(cad.Host.Notes);
    }

    [Fact]
    public async Task Work_that_ignores_a_cancel_is_running_and_then_rolled_back()
    {
        var held = await cad.HoldAsync(new { deaf = true }, new { operationId = "deaf" });
        Assert.Equal("running", (string?)(await cad.ResultAsync("getOperation", new { operationId = "deaf", cancel = true }))["outcome"]);
        cad.Host.Release.Set();
        (await ReplyAsync(held)).Failed(Codes.Cancelled, "rolled_back");
    }

    [Fact]
    public async Task The_journal_answers_after_a_restart_and_holds_no_argument_or_key()
    {
        await cad.ResultAsync("add", new { text = "secret-text" }, new { operationId = "op-1", idempotencyKey = "secret-key" });
        var journal = Path.Combine(cad.Home, "journal");
        using var restarted = new RunningBridge(options => options with { JournalDirectory = journal });
        foreach (var lookup in new object[] { new { operationId = "op-1" }, new { idempotencyKey = "secret-key" } })
        {
            var report = await restarted.ResultAsync("getOperation", lookup);
            Assert.Equal(("op-1", "committed"), ((string?)report["operationId"], (string?)report["outcome"]));
        }

        (await restarted.CallAsync("getOperation", new { operationId = "op-2" })).Failed(Codes.NotFound, "not_started");
        cad.Bridge.Dispose();
        Assert.DoesNotContain("secret", File.ReadAllText(Directory.GetFiles(journal).Single()));
    }

    [Fact]
    public async Task Closing_waits_for_a_write_and_journals_its_outcome()
    {
        using var held = await cad.HoldAsync(new { deaf = true }, new { operationId = "last" });
        var closing = Task.Run(cad.Bridge.Dispose);
        await EventuallyAsync(() => cad.Bridge.Port is null);
        cad.Host.Release.Set();
        await closing;
        using var journal = new Journal(Path.Combine(cad.Home, "journal"), "reader");
        Assert.Equal(Outcome.RolledBack, journal.Find("last")?.Outcome);
    }

    [Fact]
    public async Task A_write_that_outlasts_closing_opens_no_journal()
    {
        using var hasty = new RunningBridge(options => options with { ClosingTimeout = TimeSpan.Zero });
        var held = await hasty.HoldAsync(new { deaf = true });
        hasty.Bridge.Dispose();
        hasty.Host.Release.Set();
        (await ReplyAsync(held)).Failed(Codes.Cancelled, "rolled_back");
        Assert.False(Directory.Exists(Path.Combine(hasty.Home, "journal")));
    }

    [Fact]
    public async Task A_journal_that_cannot_be_written_does_not_misreport_a_write()
    {
        using var broken = new RunningBridge(options => options with { JournalDirectory = cad.RecordPath });
        await broken.ResultAsync("add", new { text = "a" }, new { operationId = "op-1" });
        Assert.Equal("committed", (string?)(await broken.ResultAsync("getOperation", new { operationId = "op-1" }))["outcome"]);
    }

    [Fact]
    public void A_failed_write_to_a_private_file_does_not_fail_again_on_closing()
    {
        Assert.SkipUnless(File.Exists("/dev/full"), "This system has no device that is always full.");
        using var file = PrivateFile.Open("/dev/full", FileMode.Create);
        Assert.Throws<IOException>(() => file.Write("line"u8));
    }

    [Fact]
    public void A_version_1_journal_is_read_even_when_a_crash_cut_its_last_line()
    {
        const string Line = """{"operationId":"op-1","method":"create_object","outcome":"committed","timeUtc":"2027-01-02T10:00:00Z","schemaVersion":1,"durationMs":3}""";
        File.WriteAllText(Path.Combine(cad.Home, "writes-1.jsonl"), $"{Line}\r\n{Line[..40]}");
        using var journal = new Journal(cad.Home, "reader");
        Assert.Equal((Outcome.Committed, "create_object"), (journal.Find("op-1")!.Outcome, journal.Find("op-1")!.Method));
    }

    [Fact]
    public void The_journal_stays_bounded_and_keeps_the_newest()
    {
        var folder = Path.Combine(cad.Home, "bounded");
        using var journal = new Journal(folder, "writer");
        for (var number = 0; number < 400; number++)
        {
            journal.Append(new($"op-{number}", "add", Outcome.Committed, DateTime.UtcNow) { Drawing = new string('d', 100_000) });
        }

        Assert.Equal(Journal.MaxFiles, Directory.GetFiles(folder).Length);
        Assert.All(Directory.GetFiles(folder), path => Assert.InRange(new FileInfo(path).Length, 1, Journal.MaxFileBytes));
        Assert.NotNull(journal.Find("op-399"));
        Assert.Null(journal.Find("op-0"));
    }
}
