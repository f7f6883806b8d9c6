using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>Maps the world to pixels. In the result, Z is nearness: it grows toward the eye and is linear across the screen.</summary>
internal sealed record Camera(
    Point3d Target, Vector3d Right, Vector3d Up, double Distance, double LensLength, bool IsPerspective, int Width, int Height)
{
    // A lens length refers to film that is 24 mm on its short side.
    private const double FilmHeight = 24;
    private const double Fill = 0.88;

    public Vector3d Back { get; } = Vector3d.CrossProduct(Right, Up);

    public Point3d Location => Target + (Distance * Back);

    /// <summary>The length that one pixel covers at the target.</summary>
    public double PixelSize => Distance / FocalPixels;

    private double FocalPixels { get; } = LensLength / FilmHeight * Math.Min(Width, Height);

    /// <param name="back">From the target to the eye.</param>
    public static Camera Looking(Point3d target, Vector3d back, double lensLength, bool perspective, int width, int height)
    {
        var toEye = back / back.Length;
        var right = Vector3d.CrossProduct(Vector3d.ZAxis, toEye) is { Length: > 1e-9 } level ? level / level.Length : Vector3d.XAxis;
        return new(target, right, Vector3d.CrossProduct(toEye, right), back.Length, lensLength, perspective, width, height);
    }

    /// <summary>Looks the same way, from as close as shows all the points.</summary>
    public Camera Framing(IReadOnlyList<Point3d> points)
    {
        var box = new BoundingBox(points);
        var camera = this with { Target = box.Center };
        var least = box.Diagonal.IsZero ? 10 : box.Diagonal.Length / 100;
        for (var pass = 0; pass < 6; pass++)
        {
            if (pass > 0)
            {
                var middle = new BoundingBox(points.Select(camera.Project)).Center;
                camera = camera with
                {
                    Target = camera.Target
                        + (camera.PixelSize * (((middle.X - (Width / 2.0)) * Right) - ((middle.Y - (Height / 2.0)) * Up))),
                };
            }

            var target = camera.Target;
            camera = camera with { Distance = points.Max(point => DistanceToShow(point - target, least)) };
        }

        return camera;
    }

    /// <summary>Negative for what is behind the eye or too close to it.</summary>
    public double Clearance(Point3d point) => IsPerspective ? Depth(point) - (Distance / 1000) : 1;

    /// <summary>The length that one pixel covers at a point.</summary>
    public double PixelSizeAt(Point3d point) => IsPerspective ? Math.Max(0, Depth(point)) / FocalPixels : PixelSize;

    public Point3d Project(Point3d point)
    {
        var (offset, depth) = (point - Target, Depth(point));
        var scale = FocalPixels / (IsPerspective ? depth : Distance);

        // At the target, one unit of nearness is as long as one pixel.
        var nearness = IsPerspective ? FocalPixels * (Distance - depth) / depth : (Distance - depth) * scale;
        return new((Width / 2.0) + (offset * Right * scale), (Height / 2.0) - (offset * Up * scale), nearness);
    }

    private double Depth(Point3d point) => Distance - ((point - Target) * Back);

    private double DistanceToShow(Vector3d offset, double least) =>
        Math.Max(least, 2 * FocalPixels / Fill * Math.Max(Math.Abs(offset * Right) / Width, Math.Abs(offset * Up) / Height))
        + (IsPerspective ? offset * Back : 0);
}
