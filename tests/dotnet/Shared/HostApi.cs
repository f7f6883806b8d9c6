namespace CadBridge.Tests;

/// <summary>The reference assemblies of the CAD programs, by either route.</summary>
internal static class HostApi
{
    private static readonly string Wanted = Environment.GetEnvironmentVariable("HostApiDir") is { Length: > 0 } named
        ? named
        : Path.GetFullPath(Path.Combine(AppContext.BaseDirectory, "../../../host-api"));

    /// <summary>Without the folder, reading this skips the test, or fails it where the adapters are required.</summary>
    public static string Folder
    {
        get
        {
            if (!Directory.Exists(Wanted))
            {
                Missing($"There are no reference assemblies in {Wanted}. Build plugin/HostApi, or set HostApiDir.");
            }

            return Wanted;
        }
    }

    public static void Missing(string reason)
    {
        Assert.True(string.IsNullOrEmpty(Environment.GetEnvironmentVariable("CADBRIDGE_REQUIRE_ADAPTERS")), reason);
        Assert.Skip(reason);
    }
}
