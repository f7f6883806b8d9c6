using System.Runtime.CompilerServices;
using GH_IO.Serialization;
using Grasshopper;
using Grasshopper.Kernel;
using Grasshopper.Plugin;

namespace CadBridge.LiveCanvas;

/// <summary>
/// Grasshopper's editor and servers. No field or public signature here has a Grasshopper type, and no public method
/// may be inlined, so that a caller can be compiled before Grasshopper is loaded.
/// </summary>
/// <param name="plugIn">Grasshopper's scripting interface.</param>
internal sealed class Editor(object plugIn, BakeSite site)
{
    private GH_RhinoScriptInterface Script => (GH_RhinoScriptInterface)plugIn;

    [MethodImpl(MethodImplOptions.NoInlining)]
    public IReadOnlyList<ICanvas> Documents()
    {
        if (!Instances.IsDocumentServer)
        {
            return [];
        }

        var server = Instances.DocumentServer;
        var open = Enumerable.Range(0, server.DocumentCount).Select(index => server[index]).Prepend(Instances.ActiveCanvas?.Document);
        return [.. open.OfType<GH_Document>().Distinct().Select(Wrap)];
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public IReadOnlyList<ComponentType> Types()
    {
        Load();
        return [.. Instances.ComponentServer.ObjectProxies.Select(NodeReader.TypeOf)];
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public Node Prototype(Guid type)
    {
        Load();
        var proxy = Proxy(type);
        return NodeReader.Read(Emit(proxy)) with { Type = NodeReader.TypeOf(proxy) };
    }

    // AddNewDocument would fill the definition from the user's template.
    [MethodImpl(MethodImplOptions.NoInlining)]
    public ICanvas Create()
    {
        Load();
        return Register(new GH_Document());
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public ICanvas Open(string path)
    {
        Load();
        var file = new GH_DocumentIO();
        var document = (file.Open(path) ? file.Document : null)
            ?? throw new CadException(Codes.FileError, $"Grasshopper could not open \"{path}\".");
        document.FilePath = path;
        return Register(document);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public IReadOnlyList<(Guid Id, string Name)>? TypesIn(string path)
    {
        Load();
        var archive = new GH_Archive();
        try
        {
            return archive.ReadFromFile(path) && archive.GetRootNode.FindChunk("Definition")?.FindChunk("DefinitionObjects") is { } objects
                ? [.. Enumerable.Range(0, objects.GetInt32("ObjectCount"))
                    .Select(index => objects.FindChunk("Object", index))
                    .Select(Named)]
                : null;
        }
        catch (Exception error) when (error is not (IOException or UnauthorizedAccessException) || error is EndOfStreamException)
        {
            return null;
        }

        static (Guid, string) Named(GH_IReader chunk) => (chunk.GetGuid("GUID"), chunk.GetString("Name"));
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public void Show()
    {
        Load();
        if (!Script.IsEditorVisible())
        {
            Script.ShowEditor();
        }
    }

    internal static IGH_ObjectProxy Proxy(Guid type) =>
        Instances.ComponentServer.EmitObjectProxy(type) ?? Instances.ComponentServer.ObjectProxies.First(proxy => proxy.Guid == type);

    internal static IGH_DocumentObject Emit(IGH_ObjectProxy proxy)
    {
        var made = proxy.CreateInstance()
            ?? throw new CadException(
                Codes.CommandFailed, $"Grasshopper could not make a \"{proxy.Desc.Name}\". Its plugin may be broken.");
        if (made.Attributes is null)
        {
            made.CreateAttributes();
        }

        return made;
    }

    private void Load()
    {
        if (!Script.IsEditorLoaded())
        {
            Script.LoadEditor();
        }
    }

    private LiveDefinition Register(GH_Document document)
    {
        Instances.DocumentServer.AddDocument(document);
        return Wrap(document);
    }

    private LiveDefinition Wrap(GH_Document document) => new(document, Script, site);
}
