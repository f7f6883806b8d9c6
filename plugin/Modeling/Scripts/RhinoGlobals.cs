using System.Text;
using CadBridge.Core;

namespace CadBridge.Modeling;

/// <summary>The globals of a Rhino script. Live Rhino adds <c>doc</c>. The lowercase names are rhinomcp's.</summary>
public sealed partial class RhinoGlobals(CommandContext context) : ScriptGlobals(context)
{
    public IModel Model => Context.Get<IModel>();

    public StringBuilder output => Printed;
}
