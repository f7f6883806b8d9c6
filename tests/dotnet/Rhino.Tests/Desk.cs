namespace CadBridge.Live.Tests;

/// <summary>Rhino's documents, each holding a few words. It starts in house.3dm, whose file is older than the document.</summary>
internal sealed class Desk(bool isWindows) : IDocuments
{
    public const string House = "/work/house.3dm";
    public const string Shed = "/work/shed.3dm";

    private readonly List<(OpenDocument Document, string Contents)> windows = [(new(1, House, Modified: true), "edited house")];
    private uint lastSerial = 1;

    public Dictionary<string, string> Files { get; } = new() { [House] = "house", [Shed] = "shed" };

    public bool KeepsOldPath { get; init; }

    public Func<string, bool> CanRead { get; init; } = _ => true;

    public bool CanWrite { get; init; } = true;

    public Func<string, string> Respell { get; init; } = path => path;

    public string Contents => windows[^1].Contents;

    public bool HoldsOnlyOne => isWindows;

    public OpenDocument Active => windows[^1].Document;

    public IEnumerable<OpenDocument> All => windows.Select(window => window.Document);

    public void SetModified(uint serial, bool modified) => Change(serial, document => document with { Modified = modified });

    public bool Open(string path)
    {
        if (All.All(document => document.Path != path) && CanRead(path))
        {
            if (isWindows)
            {
                Assert.False(Active.Modified, "Rhino asks about unsaved changes in a dialog.");
                windows.Clear();
            }

            windows.Add((new(++lastSerial, Respell(path), Modified: false), Files[path]));
        }

        return All.Any(document => document.Path == path);
    }

    public bool Write(uint serial, string path, bool rename)
    {
        if (CanWrite)
        {
            Files[path] = Contents;
            Change(serial, document => new(serial, rename && !KeepsOldPath ? Respell(path) : document.Path, Modified: false));
        }

        return CanWrite;
    }

    public bool WriteEmptyModel(string path) => CanWrite && Files.TryAdd(path, "");

    private void Change(uint serial, Func<OpenDocument, OpenDocument> change)
    {
        var index = windows.FindIndex(window => window.Document.Serial == serial);
        windows[index] = (change(windows[index].Document), windows[index].Contents);
    }
}
