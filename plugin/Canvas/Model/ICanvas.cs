namespace CadBridge.Canvas;

/// <summary>
/// One definition. Each edit does one thing, records no undo step, and does nothing if it is already so.
/// A method named Remember returns what puts the present state back.
/// </summary>
public interface ICanvas
{
    CanvasStatus Status { get; }

    IReadOnlyList<Node> Read();

    bool Contains(Guid id);

    IEnumerable<Branch> Data(PortRef output);

    Box? PreviewBounds(Guid id);

    /// <summary>Null unless the object is a script component.</summary>
    string? ScriptSource(Guid id);

    void Add(Guid id, Guid type);

    void Remove(Guid id);

    /// <summary>For an object that is about to be removed, and has no wires left.</summary>
    Action RememberObject(Guid id);

    /// <param name="place">The wire's place among those of the input, which orders their data.</param>
    void Connect(PortRef output, PortRef input, int place);

    void Disconnect(PortRef output, PortRef input);

    void SetNickname(Guid id, string nickname);

    void SetPosition(Guid id, Xy position);

    void SetPreview(Guid id, bool preview);

    void SetEnabled(Guid id, bool enabled);

    void SetTags(Guid id, Tags tags);

    void SetContent(Guid id, Content content);

    void SetFlags(PortRef port, Side side, PortFlags flags);

    /// <summary>Replaces what an input holds when it has no wires. <see cref="ValueKind"/> names the types of the values.</summary>
    void Store(PortRef input, IReadOnlyList<object> values);

    Action RememberStored(PortRef input);

    void SetScriptSource(Guid id, string source, bool updatePorts);

    Action RememberScript(Guid id);

    /// <summary>Runs edits with the solver held, since some setters would start a solution each.</summary>
    void WithoutSolving(Action edits);

    void Expire(Guid id, bool downstream);

    /// <summary>Computes what has expired. False if the solution was aborted.</summary>
    bool Solve();

    /// <summary>Adds one step to Grasshopper's own undo history.</summary>
    void PushUndo(string name, Action undo, Action redo);

    void SetModified(bool modified);

    void SetFilePath(string path);

    /// <summary>Writes a copy, in the format of the path's extension.</summary>
    void WriteTo(string path);

    void Activate();

    void Close();

    void Redraw();

    /// <summary>Draws the part of the canvas around a centre, leaving the user's view as it is.</summary>
    Rendering Draw(Xy centre, double zoom, int width, int height);
}

/// <param name="IsActive">On the canvas and awake. Only such a definition solves and previews.</param>
/// <param name="IsCluster">The inside of a cluster, opened for editing.</param>
public sealed record CanvasStatus(
    string? FilePath,
    bool IsModified,
    bool IsActive,
    bool IsCluster,
    bool IsSolving,
    bool SolverEnabled,
    bool EditorVisible,
    int RhinoObjectCount);
