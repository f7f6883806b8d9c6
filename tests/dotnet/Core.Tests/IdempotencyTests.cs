namespace CadBridge.Core.Tests;

public sealed class IdempotencyTests : IDisposable
{
    private readonly RunningBridge cad = new();

    public void Dispose() => cad.Dispose();

    [Fact]
    public async Task A_key_refuses_a_repeat_and_other_work()
    {
        await cad.ResultAsync("planned", new { idempotencyKey = "k" });
        (await cad.CallAsync("planned", new { idempotencyKey = "k" })).Failed(Codes.IdempotencyCompleted, "not_started");
        (await cad.CallAsync("planned", new { idempotencyKey = "k", result = "other" })).Failed(Codes.IdempotencyConflict, "not_started");
        await cad.ResultAsync("planned", new { idempotencyKey = "K" });
        Assert.Equal(2, cad.Host.Notes.Count);
    }

    [Theory]
    [InlineData(true)]
    [InlineData(false)]
    public async Task A_Rhino_write_is_the_same_with_and_without_its_guard(bool guardedFirst)
    {
        var guard = new { databaseFilename = "", fingerprintGuid = cad.Host.Identity.FingerprintGuid.ToString("B") };
        object Write(bool guarded) => new { idempotencyKey = "k", binding = "work", expectedDrawing = guarded ? guard : null };
        await cad.ResultAsync("planned", Write(guardedFirst));
        (await cad.CallAsync("planned", Write(!guardedFirst))).Failed(Codes.IdempotencyCompleted, "not_started");
        cad.Host.ActiveDocument = new("", Guid.NewGuid());
        (await cad.CallAsync("planned", Write(guarded: false))).Failed(Codes.IdempotencyConflict, "not_started");
    }

    [Fact]
    public async Task The_order_of_the_arguments_does_not_matter()
    {
        await cad.ResultAsync("add", new { text = "a", copy_count = 2 }, new { idempotencyKey = "k" });
        (await cad.CallAsync("add", new { copy_count = 2, text = "a" }, new { idempotencyKey = "k" }))
            .Failed(Codes.IdempotencyCompleted, "not_started");
    }

    [Fact]
    public async Task A_key_is_held_while_its_write_runs_and_freed_by_a_rollback()
    {
        var held = await cad.HoldAsync(extra: new { idempotencyKey = "k", operationId = "first" });
        (await cad.CallAsync("hold", extra: new { idempotencyKey = "k" })).Failed(Codes.IdempotencyInProgress, "not_started");
        held.Dispose();
        Assert.Equal(
            "rolled_back", (string?)(await cad.ResultAsync("getOperation", new { operationId = "first", waitMs = 30_000 }))["outcome"]);
        await cad.ResultAsync("planned", new { idempotencyKey = "k" });
    }

    [Fact]
    public async Task A_preview_uses_no_key()
    {
        await cad.ResultAsync("planned", new { idempotencyKey = "k", preview = true });
        await cad.ResultAsync("planned", new { idempotencyKey = "k" });
        Assert.Single(cad.Host.Notes);
    }

    [Fact]
    public async Task The_newest_256_keys_are_kept()
    {
        for (var number = 0; number <= IdempotencyLedger.KeptKeys; number++)
        {
            await cad.ResultAsync("planned", new { idempotencyKey = $"key:{number}" });
        }

        (await cad.CallAsync("planned", new { idempotencyKey = "key:1" })).Failed(Codes.IdempotencyCompleted, "not_started");
        await cad.ResultAsync("planned", new { idempotencyKey = "key:0" });
    }

    [Theory]
    [InlineData("", 1)]
    [InlineData("a b", 1)]
    [InlineData("a\n", 1)]
    [InlineData("a", 129)]
    public async Task A_malformed_key_is_refused(string part, int times) =>
        (await cad.CallAsync("planned", new { idempotencyKey = string.Concat(Enumerable.Repeat(part, times)) }))
            .Failed(Codes.InvalidInput, "not_started");
}
