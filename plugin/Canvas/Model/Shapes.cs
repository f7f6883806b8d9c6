namespace CadBridge.Canvas;

/// <summary>A place on the canvas. Y grows downwards.</summary>
public readonly record struct Xy(double X, double Y)
{
    // Grasshopper keeps positions as floats and rounds them to ints, so far larger ones break its drawing.
    private const double Reach = 1e6;

    internal static Xy? From(double[]? pair) => pair switch
    {
        null => null,
        [>= -Reach and <= Reach, >= -Reach and <= Reach] => new(pair[0], pair[1]),
        _ => throw CadException.Invalid("A position is [x, y], each within 1,000,000 of the canvas origin."),
    };

    internal double[] ToArray() => [X, Y];
}

public readonly record struct Rect(double Left, double Top, double Width, double Height)
{
    public double Right => Left + Width;

    public double Bottom => Top + Height;

    public Rect Moved(double x, double y) => this with { Left = Left + x, Top = Top + y };

    public bool Overlaps(Rect other) => Left < other.Right && other.Left < Right && Top < other.Bottom && other.Top < Bottom;

    public static Rect Around(IEnumerable<Rect> parts) => parts.Aggregate((all, next) =>
    {
        var (left, top) = (Math.Min(all.Left, next.Left), Math.Min(all.Top, next.Top));
        return new(left, top, Math.Max(all.Right, next.Right) - left, Math.Max(all.Bottom, next.Bottom) - top);
    });

    internal Rect Grown(double margin) => new(Left - margin, Top - margin, Width + (2 * margin), Height + (2 * margin));
}

public readonly record struct Xyz(double X, double Y, double Z)
{
    internal double Length => Math.Sqrt(Dot(this));

    internal Xyz Unit => new(X / Length, Y / Length, Z / Length);

    internal double Dot(Xyz other) => (X * other.X) + (Y * other.Y) + (Z * other.Z);

    internal Xyz Cross(Xyz other) => new((Y * other.Z) - (Z * other.Y), (Z * other.X) - (X * other.Z), (X * other.Y) - (Y * other.X));
}

/// <summary>A bounding box in the Rhino document.</summary>
public sealed record Box(double[] Min, double[] Max)
{
    public double[] Center => [.. Min.Zip(Max, (low, high) => (low + high) / 2)];

    public double Diagonal => Math.Sqrt(Min.Zip(Max, (low, high) => (high - low) * (high - low)).Sum());

    internal Box Union(Box other) => new([.. Min.Zip(other.Min, Math.Min)], [.. Max.Zip(other.Max, Math.Max)]);

    /// <summary>Scaled about its centre. A single point gets a box one unit wide, so that a camera can frame it.</summary>
    internal Box Padded(double factor)
    {
        var reach = Min.Zip(Max, (low, high) => Diagonal == 0 ? 0.5 : (high - low) / 2 * factor).ToList();
        return new([.. Center.Zip(reach, (middle, half) => middle - half)], [.. Center.Zip(reach, (middle, half) => middle + half)]);
    }
}
