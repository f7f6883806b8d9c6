using System.Text.Json.Serialization;
using CadBridge.Core;
using CadBridge.Modeling;
using CadBridge.Offline;
using Rhino.FileIO;

namespace CadBridge.Headless;

/// <summary>A Rhino host without Rhino: one .3dm file at a time, on openNURBS.</summary>
[HandlersIn(typeof(HeadlessHost))]
internal sealed class HeadlessHost(string home) : OfflineHost(home)
{
    private static readonly ScriptProfile Scripts = ModelScripts.Profile with
    {
        PartialApiNote = "The headless host has only the part of RhinoCommon that openNURBS has. Booleans, intersections, meshing, "
            + "offsets and the like need live Rhino: open the file there, or use Shapes, Measure or a command from describe_capabilities.",
    };

    public override HostKind Kind { get; } = new("rhino", CopiesShareFingerprint: false);

    public override FileKind FileKind => RhinoFiles.Kind;

    public override string Product { get; } = $"Headless host (Rhino3dm {typeof(File3dm).Assembly.GetName().Version!.ToString(2)})";

    public override IEnumerable<JsonConverter> JsonConverters => ModelJson.Converters;

    public override object? GetService(Type serviceType) => serviceType == typeof(ScriptProfile) ? Scripts : null;

    protected override OfflineDocument Read(string? source, string path) =>
        new HeadlessDocument(source is null ? SourceFile.Empty() : SourceFile.Read(source, path), path);
}
