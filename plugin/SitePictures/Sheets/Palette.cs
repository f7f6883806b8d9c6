namespace CadBridge.SitePictures;

/// <summary>Inks for white paper.</summary>
internal static class Palette
{
    public static readonly SKColor Text = new(45, 48, 54);
    public static readonly SKColor Faint = new(120, 124, 132);
    public static readonly SKColor Grid = new(228, 230, 234);
    public static readonly SKColor Alignment = new(200, 30, 40);
    public static readonly SKColor Parcel = new(120, 60, 160);
    public static readonly SKColor Pipe = new(20, 100, 210);
    public static readonly SKColor FeatureLine = new(0, 135, 110);
    public static readonly SKColor Cut = new(190, 30, 35);
    public static readonly SKColor Fill = new(25, 90, 185);

    private static readonly SKColor[] Grounds = [new(150, 105, 55), new(45, 130, 60), new(70, 110, 150), new(170, 90, 140)];
    private static readonly SKColor[] Designs = [Alignment, Pipe, Parcel, FeatureLine];

    public static SKColor Ground(int index) => Grounds[index % Grounds.Length];

    public static SKColor Design(int index) => Designs[index % Designs.Length];

    /// <summary>An AutoCAD colour number's hue, dark enough to read. Null for 7, which is every layer's at first.</summary>
    public static SKColor? Numbered(int number) => number switch
    {
        >= 1 and <= 6 => SKColor.FromHsv(60 * (number - 1), 100, 70),
        >= 10 and <= 249 => SKColor.FromHsv(15 * ((number / 10) - 1), number % 2 == 0 ? 100 : 50, 70 - (5 * (number % 10))),
        8 or 9 or (>= 250 and <= 255) => Faint,
        _ => null,
    };

    /// <param name="strength">From 0 for white to 1 for the colour itself.</param>
    public static SKColor Tint(this SKColor colour, double strength)
    {
        byte Mix(byte part) => (byte)double.Lerp(255, part, strength);
        return new(Mix(colour.Red), Mix(colour.Green), Mix(colour.Blue));
    }
}
