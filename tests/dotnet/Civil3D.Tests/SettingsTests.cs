namespace CadBridge.Civil3D.Tests;

public sealed class SettingsTests
{
    private static readonly string Home = Path.Combine(Path.GetTempPath(), "home");
    private static readonly BridgeOptions Defaults = new(Home, new Policy());

    [Fact]
    public void Folders_move_only_when_their_variable_is_set()
    {
        var backups = Path.Combine(Path.GetTempPath(), "backups");
        Dictionary<string, string> variables = new()
        {
            ["CIVIL3D_MCP_BACKUP_DIR"] = backups,
            ["CIVIL3D_MCP_IMAGE_DIR"] = "",
            ["CIVIL3D_MCP_CHANGE_EVENTS"] = "0",
        };
        Assert.Equal(
            new CivilSettings(Defaults with { BackupDirectory = backups }, false),
            CivilSettings.Read(Defaults, variables.GetValueOrDefault));
        Assert.Equal(new CivilSettings(Defaults, true), CivilSettings.Read(Defaults, _ => null));
    }

    [Fact]
    public void A_relative_folder_is_refused_by_name()
    {
        var failure = Assert.Throws<CadException>(() =>
            CivilSettings.Read(Defaults, name => name == "CIVIL3D_MCP_JOURNAL_DIR" ? "journal" : null));
        Assert.StartsWith("CIVIL3D_MCP_JOURNAL_DIR is \"journal\"", failure.Message, StringComparison.Ordinal);
    }
}
