using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>Takes pictures of the open document.</summary>
public interface IViewports
{
    /// <summary>Draws one picture, and leaves every view as it was.</summary>
    Picture Capture(CaptureRequest request);
}

public enum PictureFormat
{
    Png,
    Jpeg,
}

/// <summary>A checked request: its size is within limits, and it has a camera or a frame but not both.</summary>
/// <param name="Viewport">active, perspective, top, bottom, front, back, left, right or a view's title, in any case.</param>
/// <param name="Frame">What the picture must show whole; null keeps the view's own framing.</param>
public sealed record CaptureRequest(
    string Viewport,
    int Width,
    int Height,
    PictureFormat Format,
    bool ShowGrid,
    bool ShowAxes,
    bool ShowCplaneAxes,
    string? DisplayMode,
    Point3d? CameraLocation,
    Point3d? CameraTarget,
    double? LensLength,
    BoundingBox? Frame)
{
    /// <summary>The objects to draw, all of which show. Null draws all that show.</summary>
    public IReadOnlyList<ModelObject>? Only { get; init; }

    public Plane? Cut { get; init; }

    /// <summary>The cut with its normal to the camera's side, which is taken away. A face that lies in the cut stays.</summary>
    public Plane? CutFacing(Vector3d toEye, double tolerance)
    {
        if (Cut is not { } cut)
        {
            return null;
        }

        var normal = cut.Normal * toEye < 0 ? -cut.Normal : cut.Normal;
        return new Plane(cut.Origin + (tolerance * normal), normal);
    }
}

/// <summary>An encoded image and the view it was drawn from.</summary>
public sealed record Picture(byte[] Data, ViewState View)
{
    public IReadOnlyList<LeftOut> NotDrawn { get; init; } = [];

    /// <summary>What the caller should know before it trusts the picture.</summary>
    public string? Note { get; init; }
}

/// <param name="Projection">perspective or parallel.</param>
public record ViewState(
    string ViewportName,
    string Projection,
    string DisplayMode,
    Point3d CameraLocation,
    Point3d CameraTarget,
    Vector3d CameraUp,
    double LensLength);
