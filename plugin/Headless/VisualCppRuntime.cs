using System.Runtime.InteropServices;

namespace CadBridge.Headless;

/// <summary>openNURBS imports these on Windows, which does not come with them.</summary>
internal static class VisualCppRuntime
{
    private static readonly string[] Libraries = ["msvcp140.dll", "vcruntime140.dll", "vcruntime140_1.dll"];

    public static void Require()
    {
        var missing = OperatingSystem.IsWindows() ? Libraries.Where(name => !NativeLibrary.TryLoad(name, out _)).ToList() : [];
        if (missing.Count > 0)
        {
            throw new FileNotFoundException(
                $"Cannot open .3dm files without the Visual C++ runtime ({string.Join(", ", missing)}). "
                + $"Install Microsoft's Visual C++ Redistributable (x64), or copy those files into {AppContext.BaseDirectory}");
        }
    }
}
