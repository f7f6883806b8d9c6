using System.Text.Json.Serialization;
using CadBridge.Core;
using CadBridge.Modeling;
using Rhino.FileIO;

namespace CadBridge.Headless;

/// <summary>A Rhino host without Rhino: one .3dm file at a time, on openNURBS.</summary>
internal sealed class HeadlessHost : ICadHost
{
    private volatile HeadlessDocument document;

    public HeadlessHost(string path) => document = new(this, path);

    public HostKind Kind { get; } = new("rhino", CopiesShareFingerprint: false);

    public string Product { get; } = $"Headless host (Rhino3dm {typeof(File3dm).Assembly.GetName().Version!.ToString(2)})";

    public bool IsHeadless => true;

    public ModelThread Thread { get; } = new();

    public IMainThread MainThread => Thread;

    public IEnumerable<Type> CommandTypes => typeof(HeadlessHost).Assembly.GetTypes();

    public IEnumerable<JsonConverter> JsonConverters => ModelJson.Converters;

    public DocumentIdentity? ActiveDocument => document.Identity;

    public HeadlessDocument Document => document;

    public IHostDocument? OpenActiveDocument() => document;

    public object? GetService(Type serviceType) => serviceType == typeof(ScriptProfile) ? ModelScripts.Profile : null;

    /// <summary>The document in hand stays when the other cannot be read.</summary>
    public void Open(string path) => document = new(this, path);
}
