namespace CadBridge.Core.Tests;

public sealed class WarmUpTests
{
    [Fact]
    public async Task A_CAD_program_turns_to_the_compiler_only_after_a_client_with_the_token_has_called()
    {
        using var running = new RunningBridge();
        await running.CallAsync("getCivil3DHealth", extra: new { auth = "wrong" });
        Assert.Equal(0, running.Host.ProfileRequests);
        await running.ResultAsync("getCivil3DHealth");
        await running.ResultAsync("getCivil3DHealth");
        Assert.Equal(1, running.Host.ProfileRequests);
    }
}
