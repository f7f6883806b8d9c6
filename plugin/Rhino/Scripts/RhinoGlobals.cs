using Rhino;

namespace CadBridge.Modeling;

public sealed partial class RhinoGlobals
{
    public RhinoDoc doc => Context.Get<RhinoDoc>();
}
