using Rhino.FileIO;

namespace CadBridge.Headless.Tests;

/// <summary>A headless document on a file in a folder of its own.</summary>
internal sealed class Workbench : IDisposable
{
    private readonly DirectoryInfo folder = Directory.CreateTempSubdirectory("cadbridge-test-");
    private readonly List<HeadlessHost> hosts = [];

    /// <param name="prepare">Writes the file to open. Without it the model is new.</param>
    public Workbench(Action<string>? prepare = null)
    {
        ModelPath = PathOf("model.3dm");
        prepare?.Invoke(ModelPath);
        Start();
    }

    public string ModelPath { get; }

    /// <summary>The one that was started last.</summary>
    public HeadlessHost Host => hosts[^1];

    public HeadlessDocument Document => (HeadlessDocument)Host.OpenActiveDocument()!;

    public HeadlessModel Model => Document.Model;

    public static string InProject(string path)
    {
        var root = new DirectoryInfo(AppContext.BaseDirectory);
        while (!File.Exists(Path.Combine(root.FullName, "deno.json")))
        {
            root = root.Parent!;
        }

        return Path.Combine(root.FullName, path);
    }

    /// <summary>Skips the test where the real models are not beside the project.</summary>
    public static Workbench OnSample(string name)
    {
        var sample = InProject($"../shared/samples/{name}");
        Assert.SkipUnless(File.Exists(sample), "The sample models are not in ../shared/samples.");
        return new(path => File.WriteAllBytes(path, File.ReadAllBytes(sample)));
    }

    public string PathOf(string name) => Path.Combine(folder.FullName, name);

    /// <summary>Another host of the same user, on the same file.</summary>
    public HeadlessHost Start()
    {
        var host = new HeadlessHost(PathOf("home"));
        hosts.Add(host);
        host.Open(ModelPath);
        return host;
    }

    /// <summary>Stops the host, which writes nothing on its way out, and starts the next.</summary>
    public void Restart()
    {
        Host.Dispose();
        Start();
    }

    public void Write(Action<HeadlessModel> edit, bool keep = true) => Document.Transact("test", Access.Write, _ =>
    {
        edit(Model);
        return keep;
    });

    /// <summary>Saves a copy, and reads it with Rhino3dm alone.</summary>
    public File3dm SaveAndRead()
    {
        var path = PathOf($"{Guid.NewGuid()}.3dm");
        Document.Save(path, asCopy: true);
        return File3dm.Read(path);
    }

    public void Dispose()
    {
        hosts.ForEach(host => host.Dispose());
        folder.Delete(recursive: true);
    }
}
