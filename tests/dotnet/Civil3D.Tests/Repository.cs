namespace CadBridge.Civil3D.Tests;

internal static class Repository
{
    public static string PathOf(string path) => Path.Combine(AppContext.BaseDirectory, "../../../..", path);

    public static string Read(string path) => File.ReadAllText(PathOf(path));
}
