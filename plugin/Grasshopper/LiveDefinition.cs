using System.Drawing;
using System.Drawing.Imaging;
using GH_IO.Serialization;
using Grasshopper;
using Grasshopper.GUI.Canvas;
using Grasshopper.Kernel;
using Grasshopper.Kernel.Special;
using Grasshopper.Kernel.Types;
using Grasshopper.Kernel.Undo.Actions;
using Grasshopper.Plugin;

namespace CadBridge.LiveCanvas;

/// <summary>A GH_Document. Objects are looked up by id each time, because Undo replaces them with copies.</summary>
internal sealed class LiveDefinition(GH_Document document, GH_RhinoScriptInterface script, BakeSite site) : ICanvas
{
    public CanvasStatus Status => new(
        document.IsFilePathDefined ? document.FilePath : null,
        document.IsModified,
        IsActive: IsOnCanvas && document.Enabled,
        IsCluster: document.Owner is not null,
        IsSolving: document.SolutionDepth > 0,
        SolverEnabled: GH_Document.EnableSolutions,
        EditorVisible: script.IsEditorLoaded() && script.IsEditorVisible(),
        RhinoObjectCount: site.Document.Objects.ObjectCount(new Rhino.DocObjects.ObjectEnumeratorSettings { HiddenObjects = true }));

    private bool IsOnCanvas => Instances.ActiveCanvas?.Document == document;

    // Grasshopper works out sizes when it draws, which it does not while hidden. A group's outline follows its members.
    public IReadOnlyList<Node> Read()
    {
        foreach (var item in document.Objects.OrderBy(item => item is GH_Group))
        {
            (item as GH_Group)?.ExpireCaches();
            item.Attributes.PerformLayout();
        }

        return [.. document.Objects.Select(NodeReader.Read)];
    }

    public bool Contains(Guid id) => document.FindObject(id, topLevelOnly: true) is not null;

    public IEnumerable<Branch> Data(PortRef output)
    {
        var tree = Port(output, Side.Output).VolatileData;
        return tree.Paths.Select(path => (Path: path, Items: tree.get_Branch(path))).Select(branch =>
            new Branch(branch.Path.ToString(), branch.Items.Count, branch.Items.Cast<IGH_Goo?>().Select(goo => Items.Of(goo, site))));
    }

    public Box? PreviewBounds(Guid id) =>
        Find(id) is IGH_PreviewObject { ClippingBox: { IsValid: true } box } ? new(Items.Triple(box.Min), Items.Triple(box.Max)) : null;

    public string? ScriptSource(Guid id) => Scripts.Read(Find(id));

    public void Add(Guid id, Guid type)
    {
        var item = Editor.Emit(Editor.Proxy(type));
        item.NewInstanceGuid(id);
        Require(document.AddObject(item, update: false), $"add {item.Name}");
    }

    public void Remove(Guid id) => Require(document.RemoveObject(Find(id), update: false), $"remove {id}");

    public Action RememberObject(Guid id)
    {
        var removal = new GH_RemoveObjectAction(Find(id));
        return () =>
        {
            if (!Contains(id))
            {
                removal.Undo(document);
            }
        };
    }

    public void Connect(PortRef output, PortRef input, int place)
    {
        var (source, target) = (Port(output, Side.Output), Port(input, Side.Input));
        if (!target.Sources.Contains(source))
        {
            target.AddSource(source, Math.Min(place, target.SourceCount));
        }
    }

    public void Disconnect(PortRef output, PortRef input) => Port(input, Side.Input).RemoveSource(Port(output, Side.Output));

    public void SetNickname(Guid id, string nickname) => Reshape(id, item => item.NickName = nickname);

    public void SetPosition(Guid id, Xy position) => Reshape(id, item => item.Attributes.Pivot = Point(position));

    public void SetPreview(Guid id, bool preview) => ((IGH_PreviewObject)Find(id)).Hidden = !preview;

    public void SetEnabled(Guid id, bool enabled) => ((IGH_ActiveObject)Find(id)).Locked = !enabled;

    public void SetTags(Guid id, Tags tags) => StoredTags.Write(Find(id), tags);

    public void SetContent(Guid id, Content content) => Reshape(id, item => Contents.Write(item, content));

    public void SetFlags(PortRef port, Side side, PortFlags flags) => Reshape(port.Node, _ =>
    {
        var target = Port(port, side);
        target.DataMapping = flags.Mapping switch
        {
            Mapping.Flatten => GH_DataMapping.Flatten,
            Mapping.Graft => GH_DataMapping.Graft,
            _ => GH_DataMapping.None,
        };
        (target.Simplify, target.Reverse) = (flags.Simplify, flags.Reverse);
    });

    public void Store(PortRef input, IReadOnlyList<object> values) => Stored(input).Store(values);

    public Action RememberStored(PortRef input)
    {
        var restore = Stored(input).Remember();
        return () => restore(Port(input, Side.Input));
    }

    public void SetScriptSource(Guid id, string source, bool updatePorts) => Reshape(id, item => Scripts.Write(item, source, updatePorts));

    public Action RememberScript(Guid id)
    {
        var state = new GH_GenericObjectAction(Find(id));
        return () =>
        {
            state.Undo(document);
            Reshape(id, Scripts.Rebuild);
        };
    }

    public void WithoutSolving(Action edits)
    {
        var enabled = document.Enabled;
        document.Enabled = false;
        try
        {
            edits();
        }
        finally
        {
            document.Enabled = enabled;
            document.DestroyAttributeCache();

            // Required after a reference to a Rhino object comes or goes, or Grasshopper would not follow that object's edits.
            document.ClearReferenceTable();
        }
    }

    // A component reads an input again only if that input has expired too.
    public void Expire(Guid id, bool downstream)
    {
        var item = Find(id);
        if (downstream)
        {
            foreach (var part in NodeReader.Ports(item, Side.Input).Append(item))
            {
                part.ExpireSolution(recompute: false);
            }
        }
        else
        {
            (item as IGH_ActiveObject)?.ClearData();
        }
    }

    // The default mode reports a component's exception in a dialog, which would block the call.
    public bool Solve()
    {
        document.NewSolution(expireAllObjects: false, GH_SolutionMode.CommandLine);
        return document.SolutionState != GH_ProcessStep.Aborted;
    }

    public void PushUndo(string name, Action undo, Action redo) => document.UndoServer.PushUndoRecord(name, new UndoStep(undo, redo));

    public void SetModified(bool modified) => document.IsModified = modified;

    public void SetFilePath(string path) => document.FilePath = path;

    public void WriteTo(string path)
    {
        var archive = new GH_Archive();
        if (!archive.AppendObject(document, "Definition") || !archive.WriteToFile(path, overwrite: true, rememberPath: false))
        {
            throw new IOException("Grasshopper could not write the definition.");
        }
    }

    public void Activate()
    {
        if (!script.IsEditorLoaded())
        {
            script.LoadEditor();
        }

        Instances.ActiveCanvas.Document = document;
        document.Enabled = true;
    }

    public void Close()
    {
        if (IsOnCanvas)
        {
            Instances.ActiveCanvas.Document = null;
        }

        Instances.DocumentServer.RemoveDocument(document);
    }

    public void Redraw()
    {
        document.ExpirePreview(redraw: false);
        Instances.RedrawAll();
    }

    // The screen buffer is black while the editor is hidden, so the picture is drawn afresh.
    public Rendering Draw(Xy centre, double zoom, int width, int height)
    {
        var viewport = new GH_Viewport { Width = width, Height = height, Zoom = (float)zoom, MidPoint = Point(centre) };
        viewport.ComputeProjection();
        using var bitmap = Instances.ActiveCanvas.GenerateHiResImageTile(viewport, Color.White);
        Require(bitmap is not null, "draw the canvas");
        using var png = new MemoryStream();
        bitmap!.Save(png, ImageFormat.Png);
        return new(png.ToArray());
    }

    private static PointF Point(Xy position) => new((float)position.X, (float)position.Y);

    private static void Require(bool done, string action)
    {
        if (!done)
        {
            throw new CadException(Codes.CommandFailed, $"Grasshopper refused to {action}. Check its canvas.");
        }
    }

    private IGH_DocumentObject Find(Guid id) =>
        document.FindObject(id, topLevelOnly: true)
            ?? throw new CadException(Codes.NotFound, $"The object {id} is no longer on the canvas.");

    private IGH_Param Port(PortRef port, Side side) => NodeReader.Ports(Find(port.Node), side)[port.Index];

    private StoredValues Stored(PortRef input) => StoredValues.Of(Port(input, Side.Input))!;

    private void Reshape(Guid id, Action<IGH_DocumentObject> change)
    {
        var item = Find(id);
        change(item);
        item.Attributes.ExpireLayout();
    }
}
