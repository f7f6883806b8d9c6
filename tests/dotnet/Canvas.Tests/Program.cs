using CadBridge.Canvas.Tests;
using Xunit.Runner.InProc.SystemConsole;

if (args is not ["serve"])
{
    return await ConsoleRunner.Run(args);
}

// Serves the in-memory canvas until its input ends, for tests/e2e/grasshopper_test.ts.
using var bridge = new Bridge(new MemoryHost(), BridgeOptions.ForThisUser());
bridge.Start();
Console.WriteLine(bridge.Status());
await Console.In.ReadToEndAsync();
return 0;
