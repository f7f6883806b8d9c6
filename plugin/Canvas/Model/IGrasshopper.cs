namespace CadBridge.Canvas;

/// <summary>Grasshopper and the Rhino document beside it, during one call. Members load Grasshopper when they need it.</summary>
public interface IGrasshopper
{
    /// <summary>The open definitions. Empty while Grasshopper is not loaded, which asking does not change.</summary>
    IReadOnlyList<ICanvas> Documents { get; }

    IReadOnlyList<ComponentType> Types();

    /// <summary>What a new object of this type looks like.</summary>
    Node Prototype(Guid type);

    /// <summary>Opens an empty definition, without making it the active one.</summary>
    ICanvas Create();

    /// <summary>Opens a file, without making it the active definition.</summary>
    ICanvas Open(string path);

    /// <summary>The types that a file uses, read without opening it. Null if it is no definition.</summary>
    IReadOnlyList<(Guid Id, string Name)>? TypesIn(string path);

    void ShowEditor();

    /// <summary>The kind of a Rhino object, or null if the Rhino document has none with this id.</summary>
    ValueKind? KindOf(Guid rhinoObject);

    Rendering CapturePreview(PreviewShot shot);
}

/// <summary>A picture of a Rhino viewport that shows the frame. The camera returns afterwards.</summary>
public sealed record PreviewShot(string Viewport, int Width, int Height, bool ShowGrid, bool ShowAxes, bool ShowCplaneAxes, Box Frame);

public sealed record Rendering(byte[] Png, string? ViewportName = null);
