namespace CadBridge.Civil3D;

/// <summary>The plugin's environment variables, under civil3d-mcp-roslyn's names. None of them turns the token off.</summary>
public sealed record CivilSettings(BridgeOptions Options, bool WatchEdits)
{
    public static CivilSettings Read(BridgeOptions defaults, Func<string, string?> environment)
    {
        string Folder(string variable, string fallback) => environment(variable) switch
        {
            null or "" => fallback,
            var folder when Path.IsPathFullyQualified(folder) => folder,
            var folder => throw CadException.Invalid(
                $"{variable} is \"{folder}\", which is not a full path. Correct or remove it, then restart Civil 3D."),
        };

        var options = defaults with
        {
            BackupDirectory = Folder("CIVIL3D_MCP_BACKUP_DIR", defaults.BackupDirectory),
            JournalDirectory = Folder("CIVIL3D_MCP_JOURNAL_DIR", defaults.JournalDirectory),
            ImageDirectory = Folder("CIVIL3D_MCP_IMAGE_DIR", defaults.ImageDirectory),
        };
        return new CivilSettings(options, environment("CIVIL3D_MCP_CHANGE_EVENTS") != "0");
    }
}
