using System.Runtime.InteropServices;
using Rhino;
using Rhino.PlugIns;

// Rhino takes the plugin's id from here. It must never change.
[assembly: Guid("6d1f3c52-8a47-4e0b-9b63-2c7e5a90d4f1")]
[assembly: PlugInDescription(DescriptionType.Organization, "cadbridge")]

namespace CadBridge.Live;

public sealed class CadBridgePlugIn : PlugIn, ICommandRegistry
{
    private readonly BridgeSwitch bridge =
        new(() => new Bridge(new RhinoHost(), BridgeOptions.ForThisUser()), StartReport.ForThisUser("rhino"));

    public override PlugInLoadTime LoadTime => PlugInLoadTime.AtStartup;

    // A listener that cannot start is no reason to fail the load: the user would lose the command that retries.
    protected override LoadReturnCode OnLoad(ref string errorMessage)
    {
        RhinoApp.WriteLine(bridge.Perform(BridgeAction.Start));
        return LoadReturnCode.Success;
    }

    protected override void OnShutdown() => bridge.Close();

    protected override void CreateCommands() => CommandSetup.Register(this).ForEach(RhinoApp.WriteLine);

    // Asking each plugin finds those that are not loaded yet, and passes over our own names from the last run.
    IEnumerable<string> ICommandRegistry.TakenNames() =>
        GetInstalledPlugIns().Keys.Where(plugin => plugin != Id).SelectMany(GetEnglishCommandNames);

    bool ICommandRegistry.AddEditCommand() => RegisterCommand(new EditCommand());

    bool ICommandRegistry.AddBridgeCommand(string name, BridgeAction? action) => RegisterCommand(new BridgeCommand(name, bridge, action));
}
