namespace CadBridge.Core.Tests;

public sealed class TransactionTests : IDisposable
{
    private readonly RunningBridge cad = new();

    public void Dispose() => cad.Dispose();

    [Fact]
    public async Task A_failed_write_is_rolled_back_and_says_so()
    {
        var message = (await cad.CallAsync("add", new { text = "a", fail = true })).Failed(Codes.TransactionFailed, "rolled_back");
        Assert.Matches("^The call met something that it cannot handle.* Detail: The pen broke.$", message);
        Assert.Empty(cad.Host.Notes);
        Assert.Empty(cad.Host.UndoSteps);
    }

    [Fact]
    public async Task A_rollback_that_fails_is_an_unknown_outcome_and_keeps_its_key()
    {
        cad.Host.RollbackFails = true;
        Task<System.Text.Json.Nodes.JsonNode> Write() =>
            cad.CallAsync("add", new { text = "a", fail = true }, new { idempotencyKey = "k" });
        (await Write()).Failed(Codes.RollbackFailed, "unknown");
        (await Write()).Failed(Codes.IdempotencyCompleted, "not_started");
    }

    [Theory]
    [InlineData("nan", Codes.ResultSerializationFailed)]
    [InlineData("huge", Codes.ResponseTooLarge)]
    public async Task Nothing_commits_whose_reply_cannot_be_sent(string result, string code)
    {
        (await cad.CallAsync("planned", new { result })).Failed(code, "rolled_back");
        Assert.Empty(cad.Host.Notes);
    }

    [Fact]
    public async Task A_query_and_a_preview_never_commit()
    {
        Assert.Null((await cad.CallAsync("planned", new { query = true }))["receipt"]);
        var receipt = (await cad.CallAsync("planned", new { preview = true, saveDrawing = true, backup = true }))["receipt"]!;
        Assert.Equal(
            (false, false, true), ((bool)receipt["committed"]!, (bool)receipt["saved"]!, (bool)receipt["changes"]!["rolledBack"]!));
        Assert.Equal(1, (int)receipt["changes"]!["added"]!["count"]!);
        Assert.Empty(cad.Host.Notes);
    }

    [Fact]
    public async Task A_backup_holds_the_file_as_it_was_before_the_save()
    {
        var path = UseFile("before");
        var receipt = (await cad.CallAsync("planned", new { saveDrawing = true, backup = true, requireClean = true }))["receipt"]!;
        Assert.Equal("before", File.ReadAllText((string)receipt["backupPath"]!));
        Assert.Equal(["planned"], File.ReadAllLines(path));
        Assert.Equal(new FileInfo(path).Length, (long)receipt["fileBytes"]!);
        (await cad.CallAsync("planned", new { requireClean = true })).Failed(Codes.DrawingNotClean, "not_started");
    }

    [Fact]
    public async Task What_is_bound_to_fail_does_not_start()
    {
        (await cad.CallAsync("planned", new { saveDrawing = true })).Failed(Codes.SavePathRequired, "not_started");
        (await cad.CallAsync("planned", new { backup = true })).Failed(Codes.SavePathRequired, "not_started");
        cad.Host.ActiveDocument = null;
        (await cad.CallAsync("planned")).Failed(Codes.NoDrawing, "not_started");
        Assert.Empty(cad.Host.Notes);
    }

    [Fact]
    public async Task A_failed_save_is_committed_and_keeps_its_key()
    {
        UseFile("before");
        cad.Host.SaveFault = new IOException("The disk is full.");
        var arguments = new { saveDrawing = true, idempotencyKey = "k" };
        var reply = await cad.CallAsync("planned", arguments);
        reply.Failed(Codes.SaveFailed, "committed");
        Assert.Equal((true, false), ((bool)reply["receipt"]!["committed"]!, (bool)reply["receipt"]!["saved"]!));
        (await cad.CallAsync("planned", arguments)).Failed(Codes.IdempotencyCompleted, "not_started");
        Assert.Single(cad.Host.Notes);
    }

    [Fact]
    public async Task A_write_does_not_follow_the_user_into_another_document()
    {
        var expectedDocument = cad.Host.Identity.FingerprintGuid;
        cad.Host.ActiveDocument = new("", Guid.NewGuid());
        (await cad.CallAsync("add", new { text = "a" }, new { expectedDocument })).Failed(Codes.DrawingMismatch, "not_started");
        Assert.Empty(cad.Host.Notes);
    }

    [Theory]
    [InlineData(@"C:\Jobs\Site.dwg", @"c:/jobs/old/../SITE.DWG", true)]
    [InlineData(@"C:\Jobs\site.dwg", @"\\?\C:\Jobs\.\SITE.dwg\", true)]
    [InlineData(@"\\server\share\a.dwg", @"\\?\UNC\SERVER\share\a.dwg", true)]
    [InlineData(@"C:\Jobs\Site.dwg", @"C:\Jobs\Copy of Site.dwg", false)]
    [InlineData(@"C:\Jobs\Site.dwg", @"D:\Jobs\Site.dwg", false)]
    [InlineData("/jobs/site.3dm", "/jobs/x/../site.3dm", true)]
    [InlineData("/jobs/site.3dm", "/jobs/Site.3dm", false)]
    [InlineData("", "", true)]
    [InlineData(@"C:\Jobs\Site.dwg", "", false)]
    public async Task The_expected_drawing_matches_any_spelling_of_its_path(string actual, string databaseFilename, bool matches)
    {
        cad.Host.ActiveDocument = new(actual, Guid.NewGuid());
        var fingerprintGuid = cad.Host.Identity.FingerprintGuid.ToString("B").ToUpperInvariant();
        var reply = await cad.CallAsync("planned", new { expectedDrawing = new { databaseFilename, fingerprintGuid } });
        Assert.Equal(matches ? null : "RHINO.DRAWING_MISMATCH", (string?)reply["error"]?["code"]);
        Assert.Equal(matches ? 1 : 0, cad.Host.Notes.Count);
    }

    [Theory]
    [InlineData("site.dwg", "00000000000000000000000000000001")]
    [InlineData("", "not a guid")]
    public async Task A_malformed_guard_is_refused(string databaseFilename, string fingerprintGuid) =>
        (await cad.CallAsync("planned", new { expectedDrawing = new { databaseFilename, fingerprintGuid } }))
            .Failed(Codes.DrawingGuardInvalid, "not_started");

    private string UseFile(string content)
    {
        var path = Path.Combine(cad.Home, "notes.txt");
        File.WriteAllText(path, content);
        cad.Host.ActiveDocument = new(path, Guid.NewGuid());
        return path;
    }
}
