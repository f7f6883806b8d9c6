namespace CadBridge.Core;

/// <summary>Where a plugin keeps its files, what it may do and how long it waits.</summary>
public sealed record BridgeOptions(string Home, Policy Policy)
{
    public string JournalDirectory { get; init; } = Path.Combine(Home, "journal");

    public string BackupDirectory { get; init; } = Path.Combine(Home, "backups");

    public string ImageDirectory { get; init; } = Path.Combine(Home, "images");

    /// <summary>Whether every server of this user can find the plugin, by its endpoint record.</summary>
    public bool Publishes { get; init; } = true;

    /// <summary>Set for a host that may carry on under the same id in a later process.</summary>
    public string? InstanceId { get; init; }

    /// <summary>How many processes have had that id before.</summary>
    public int Restarts { get; init; }

    /// <summary>How long the host may keep work from starting, as a dialog or a command does.</summary>
    public TimeSpan StartTimeout { get; init; } = TimeSpan.FromSeconds(15);

    /// <summary>How long a call waits behind one other operation.</summary>
    public TimeSpan QueueTimeout { get; init; } = TimeSpan.FromSeconds(30);

    /// <summary>How long a connection may take to deliver its request, or to take its reply.</summary>
    public TimeSpan TransferTimeout { get; init; } = TimeSpan.FromSeconds(10);

    /// <summary>How long closing waits for a write. Short, as a CAD program closes on the thread that the write may need.</summary>
    public TimeSpan ClosingTimeout { get; init; } = TimeSpan.FromSeconds(2);

    // The default is outside AppData, where packaged MCP clients would see a redirected copy.
    internal static string UserHome => Environment.GetEnvironmentVariable("CADBRIDGE_HOME") is { Length: > 0 } home
        ? Path.GetFullPath(home)
        : Path.Combine(
            Environment.GetFolderPath(Environment.SpecialFolder.UserProfile, Environment.SpecialFolderOption.DoNotVerify), ".cadbridge");

    public static BridgeOptions ForThisUser() => new(UserHome, Policy.ForThisMachine());
}
