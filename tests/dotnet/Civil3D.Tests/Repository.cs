namespace CadBridge.Civil3D.Tests;

internal static class Repository
{
    public static string Read(string path) => File.ReadAllText(Path.Combine(AppContext.BaseDirectory, "../../../..", path));
}
