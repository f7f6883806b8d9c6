using CadBridge.Core;
using CadBridge.Lettering;

namespace CadBridge.SitePictures;

/// <summary>Gives labels room in order of importance, so that none covers another, and counts those that get none.</summary>
internal sealed class Labels(int width, int height, float textSize)
{
    private const int Cell = 2;
    private const int MaxLines = 8;
    private const int MaxLineLength = 60;
    private const float Leading = 1.15f;

    private readonly List<Label> wanted = [];
    private readonly bool[,] isTaken = new bool[(width / Cell) + 1, (height / Cell) + 1];
    private readonly SortedDictionary<LabelKind, int> omitted = [];

    public List<PlacedLabel> Placed { get; } = [];

    /// <summary>Such as "3 names, 120 point numbers". Empty when all had room.</summary>
    public string Omitted => string.Join(
        ", ",
        omitted.Where(kind => kind.Value > 0).Select(kind => Invariant($"{kind.Value:N0} {Noun(kind.Key)}{(kind.Value > 1 ? "s" : "")}")));

    public void Add(Label label) => wanted.Add(label);

    public void Omit(LabelKind kind, int count) => omitted[kind] = omitted.GetValueOrDefault(kind) + count;

    public void Reserve(SKRect area) => Take(Cells(area.Size, SKMatrix.CreateTranslation(area.MidX, area.MidY)));

    public void ReserveLine(IEnumerable<(SKPoint From, SKPoint To)> line)
    {
        foreach (var (from, to) in line)
        {
            Take(Cells(new(SKPoint.Distance(from, to), 0), Pose.Along(from, to).Placing(default)));
        }
    }

    public void Write(SKCanvas canvas, Pen pen, SKRect frame, CancellationToken cancellation)
    {
        foreach (var label in wanted.Where(label => !string.IsNullOrWhiteSpace(label.Text)).OrderBy(label => label.Kind))
        {
            cancellation.ThrowIfCancellationRequested();
            Write(canvas, pen, label, label.Kind == LabelKind.Axis ? SKRect.Create(width - 1, height - 1) : frame);
        }
    }

    private static string[] Lines(string text)
    {
        var lines = Array.ConvertAll(text.ReplaceLineEndings("\n").Split('\n'), line => Names.Shorten(line, MaxLineLength));
        return lines.Length > MaxLines ? [.. lines[..MaxLines], "…"] : lines;
    }

    private static string Noun(LabelKind kind) => kind switch
    {
        LabelKind.Axis => "grid value",
        LabelKind.Name => "alignment name",
        LabelKind.Equation => "station equation",
        LabelKind.Pvi => "PVI label",
        LabelKind.Grade => "grade",
        LabelKind.Text => "text",
        LabelKind.Parcel => "parcel name",
        LabelKind.Station => "station",
        LabelKind.Structure => "structure name",
        LabelKind.Pipe => "pipe label",
        LabelKind.Contour => "contour label",
        _ => "point number",
    };

    // Each point of the label is within a cell of one of these.
    private static IEnumerable<(int X, int Y)> Cells(SKSize size, SKMatrix placing)
    {
        var (columns, rows) = (2 + (int)(size.Width / Cell * 1.5f), 2 + (int)(size.Height / Cell * 1.5f));
        for (var column = 0; column <= columns; column++)
        {
            for (var row = 0; row <= rows; row++)
            {
                var place = placing.MapPoint(size.Width * (((float)column / columns) - 0.5f), size.Height * (((float)row / rows) - 0.5f));
                yield return ((int)(place.X / Cell), (int)(place.Y / Cell));
            }
        }
    }

    private void Take(IEnumerable<(int X, int Y)> cells)
    {
        foreach (var (x, y) in cells)
        {
            isTaken[Math.Clamp(x, 0, width / Cell), Math.Clamp(y, 0, height / Cell)] = true;
        }
    }

    private void Write(SKCanvas canvas, Pen pen, Label label, SKRect room)
    {
        var lines = Lines(label.Text);
        var em = pen.Font.Size = textSize * label.Scale;
        var size = new SKSize(lines.Max(line => pen.Font.MeasureText(line)) + (em / 2), lines.Length * Leading * em);
        var box = SKRect.Create(new SKPoint(-size.Width / 2, -size.Height / 2), size);
        bool HasRoom(SKMatrix placing) => room.Contains(placing.MapRect(box)) && !Cells(size, placing).Any(cell => isTaken[cell.X, cell.Y]);
        var poses = size.Width <= label.MaxWidth ? label.Poses : [];
        if (poses.Where(pose => HasRoom(pose.Placing(size))).Take(1).ToList() is not [var chosen])
        {
            Omit(label.Kind, 1);
            return;
        }

        var placing = chosen.Placing(size);
        Take(Cells(size, placing));
        Placed.Add(new(label, size, placing));
        if (label.HasLeader)
        {
            using var thin = new SKPaint { IsAntialias = true, Color = label.Colour.Tint(0.6) };
            canvas.DrawLine(chosen.Anchor, chosen.Placing(default).MapPoint(0, 0), thin);
        }

        canvas.SetMatrix(placing);
        for (var line = 0; line < lines.Length; line++)
        {
            pen.Write(lines[line], new(0, box.Top + (((line * Leading) + 0.93f) * em)), label.Colour, SKTextAlign.Center);
        }

        canvas.ResetMatrix();
    }
}
