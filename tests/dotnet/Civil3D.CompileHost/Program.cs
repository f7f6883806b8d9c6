// Usage: CadBridge.Civil3D.CompileHost <folder of Autodesk's assemblies>. Serves until it is ended.
using CadBridge.Civil3D;

using var bridge = new Bridge(new CompileHost(args.Single()), BridgeOptions.ForThisUser());
bridge.Start();
await Task.Delay(Timeout.Infinite);
