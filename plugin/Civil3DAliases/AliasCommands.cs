using Autodesk.AutoCAD.Runtime;
using CadBridge.Civil3DAliases;

[assembly: ExtensionApplication(null)]
[assembly: CommandClass(typeof(AliasCommands))]

namespace CadBridge.Civil3DAliases;

/// <summary>
/// The command names of civil3d-mcp-roslyn. AutoCAD registers every command of an assembly as it loads, so these have
/// an assembly of their own, which stays unloaded when that plugin owns the names.
/// </summary>
public static class AliasCommands
{
    private const string Group = "CADBRIDGE_ALIASES";

    /// <summary>Carries out one option of the CADBRIDGE command.</summary>
    public static Action<string>? Run { get; set; }

    [CommandMethod(Group, "C3DMCPSTART", CommandFlags.NoUndoMarker)]
    public static void Start() => Run?.Invoke(nameof(Start));

    [CommandMethod(Group, "C3DMCPSTOP", CommandFlags.NoUndoMarker)]
    public static void Stop() => Run?.Invoke(nameof(Stop));

    [CommandMethod(Group, "C3DMCPSTATUS", CommandFlags.NoUndoMarker)]
    public static void Status() => Run?.Invoke(nameof(Status));

    [CommandMethod(Group, "C3DMCPRESET", CommandFlags.NoUndoMarker)]
    public static void Reset() => Run?.Invoke(nameof(Reset));
}
