namespace CadBridge.Canvas.Tests;

/// <summary>A host whose Grasshopper is in memory, beside a Rhino document that holds only what is baked.</summary>
[HandlersIn(typeof(IGrasshopper))]
[HandlersIn(typeof(MemoryHost))]
public sealed class MemoryHost : ICadHost, IMainThread, IHostDocument, ITransaction, IGrasshopper
{
    private readonly Dictionary<string, Dictionary<Guid, Entry>> archives = [];

    public List<MemoryCanvas> Canvases { get; } = [];

    public MemoryCanvas? Active { get; set; }

    public Dictionary<Guid, (object? Value, BakeTarget Target)> Rhino { get; private set; } = [];

    public List<ComponentType> Installed { get; } = [.. Parts.All.Select(part => part.Prototype.Type)];

    public bool SolverOn { get; set; } = true;

    public bool EditorVisible { get; private set; }

    /// <summary>Whether anything has been asked that would load the real Grasshopper.</summary>
    public bool Loaded { get; private set; }

    public Rect Drawn { get; set; }

    public (PreviewShot Shot, int Previewing)? LastShot { get; private set; }

    public HostKind Kind { get; } = new("rhino", CopiesShareFingerprint: false);

    public string Product => "In-memory canvas";

    public IMainThread MainThread => this;

    public DocumentIdentity Identity { get; } = new("", Guid.NewGuid());

    public DocumentIdentity? ActiveDocument => Identity;

    public bool HasUnsavedChanges => Rhino.Count > 0;

    public string? BlockedBy => null;

    public IReadOnlyList<ICanvas> Documents => Canvases;

    public IHostDocument? OpenActiveDocument() => this;

    public object? GetService(Type serviceType) => serviceType == typeof(IGrasshopper) ? this : null;

    public Task RunAsync(MainThreadJob job) => Task.Run(job.TryRun);

    public void Transact(string undoName, Access access, Func<ITransaction, bool> body)
    {
        var (before, keep) = (Rhino.ToDictionary(), false);
        try
        {
            keep = body(this);
        }
        finally
        {
            Rhino = keep ? Rhino : before;
        }
    }

    public ChangeSet Changes(int maxItems)
    {
        var none = new ChangeGroup(0, new Dictionary<string, int>(), [], 0);
        return new(none, none, none);
    }

    public void RequireSavable() => Save();

    public void Save() => throw new CadException(Codes.Unsupported, "This host has no file.");

    public IReadOnlyList<ComponentType> Types()
    {
        Loaded = true;
        return Installed;
    }

    public Node Prototype(Guid type) => Parts.Of(type).Prototype;

    public ICanvas Create() => Register([]);

    public ICanvas Open(string path)
    {
        var canvas = Register(new(archives[File.ReadAllText(path)]));
        canvas.SetFilePath(path);
        return canvas;
    }

    public IReadOnlyList<(Guid Id, string Name)>? TypesIn(string path) =>
        archives.GetValueOrDefault(File.ReadAllText(path))?.Values.Select(entry => (entry.Node.Type.Id, entry.Node.Type.Name)).ToList();

    public void ShowEditor() => EditorVisible = Loaded = true;

    public ValueKind? KindOf(Guid rhinoObject) => Rhino.GetValueOrDefault(rhinoObject).Value switch
    {
        null => null,
        Shape shape => shape.Solid ? ValueKind.Surface : ValueKind.Curve,
        _ => ValueKind.Point,
    };

    public Rendering CapturePreview(PreviewShot shot)
    {
        LastShot = (shot, Active!.Read().Count(node => node.Preview == true));
        return new(new byte[shot.Width * shot.Height / 2], "Perspective");
    }

    /// <summary>Keeps a definition, and returns the text that stands for it in a file.</summary>
    public string Archive(Dictionary<Guid, Entry> entries)
    {
        var key = Guid.NewGuid().ToString();
        archives.Add(key, entries);
        return key;
    }

    public Guid AddToRhino(object value, BakeTarget target)
    {
        var id = Guid.NewGuid();
        Rhino.Add(id, (value, target));
        return id;
    }

    private MemoryCanvas Register(Dictionary<Guid, Entry> entries)
    {
        Loaded = true;
        Canvases.Add(new(this) { Entries = entries });
        return Canvases[^1];
    }

    [McpCommand("rhino_batch", Access.Write)]
    private static Plan Several(Batch.Arguments arguments, CommandContext context) => Batch.Prepare(arguments, context);
}
