namespace CadBridge.SitePictures;

/// <summary>A sheet seen from above, with north up.</summary>
internal sealed record Map(Sheet Sheet, Site Site, View View)
{
    /// <summary>How far chords may stray from curves.</summary>
    public double Fineness => View.Pixel / 4;

    public float Em => Sheet.Em;

    /// <param name="everything">What to show if the options name no window.</param>
    public static Map Open(Sheet sheet, Site site, PlanWindow everything, string title)
    {
        var system = site.Units.CoordinateSystem;
        sheet.Head(title, system.Length > 0 ? $"{site.UnitName}, {Core.Names.Shorten(system, 40)}" : site.UnitName);
        sheet.Frame = sheet.Frame with { Left = sheet.Frame.Left + sheet.Em, Bottom = sheet.Frame.Bottom - sheet.LineHeight };
        var (window, margin) = sheet.Options.Window is { } given ? (given, 0) : (everything, 0.07);
        var map = new Map(sheet, site, View.Fitting(sheet.Frame, window, margin));
        map.DrawGrid();
        return map;
    }

    /// <summary>The item's own colour, or else that of its kind, which then goes in the key.</summary>
    public SKColor Colour(DrawnItem item, string kind, SKColor usual)
    {
        if (Site.ColourOf(item) is { } own)
        {
            return own;
        }

        Sheet.AddKey(kind, usual, isDot: item is PointItem or MarkItem);
        return usual;
    }

    public void Trace(IEnumerable<PlanPoint> line, SKColor colour, float weight, bool isDashed = false) =>
        Sheet.Stroke(View.Pieces(line), colour, weight, isDashed);

    /// <summary>Goes on last, so that nothing covers the north arrow and the scale bar.</summary>
    public void Close()
    {
        DrawNorthArrow(SKRect.Create(View.Frame.Right - (2.9f * Em), View.Frame.Top + (Em / 2), 2.4f * Em, 4.6f * Em));
        DrawScaleBar(Steps.AtLeast(7 * Em * View.Pixel));
    }

    private void DrawGrid()
    {
        var (step, frame, (min, max)) = (Steps.AtLeast(8 * Em * View.Pixel), View.Frame, View.Window);
        foreach (var easting in Steps.Multiples(step, min.X, max.X))
        {
            var foot = View.At(new(easting, min.Y));
            Sheet.Line(foot, foot with { Y = frame.Top }, Palette.Grid);
            AddGridValue(Invariant($"E {easting:0.###}"), new(foot, new(0, 1), 2), Math.Min(foot.X - frame.Left, frame.Right - foot.X));
        }

        foreach (var northing in Steps.Multiples(step, min.Y, max.Y))
        {
            var side = View.At(new(min.X, northing));
            Sheet.Line(side, side with { X = frame.Right }, Palette.Grid);
            var upright = new Pose(side, new(0, -1), 2, -MathF.PI / 2);
            AddGridValue(Invariant($"N {northing:0.###}"), upright, Math.Min(side.Y - frame.Top, frame.Bottom - side.Y));
        }
    }

    private void AddGridValue(string text, Pose pose, float fromCorner)
    {
        if (fromCorner > 3.5f * Em)
        {
            Sheet.Labels.Add(new(LabelKind.Axis, text, Palette.Faint, [pose], 0.8f));
        }
    }

    private void Clear(SKRect area)
    {
        Sheet.Fill(area, SKColors.White.WithAlpha(215));
        Sheet.Labels.Reserve(area);
    }

    private void DrawNorthArrow(SKRect area)
    {
        Clear(area);
        var (tip, tail) = (new SKPoint(area.MidX, area.Top + (1.6f * Em)), new SKPoint(area.MidX, area.Bottom - (Em / 3)));
        Sheet.Line(tail, tip, Palette.Text, 2);
        Sheet.Arrowhead(tail, tip, Em, Palette.Text);
        Sheet.Caption("N", new(area.MidX - (0.42f * Em), area.Top + (1.2f * Em)), 2 * Em, 1.1f);
    }

    private void DrawScaleBar(double length)
    {
        const int Parts = 5;
        var bar = SKRect.Create(View.Frame.Left + (2.2f * Em), View.Frame.Bottom - (1.4f * Em), (float)(length / View.Pixel), Em / 2);
        Clear(new(bar.Left - (1.7f * Em), bar.Top - (Em / 2), bar.Right + (5 * Em), bar.Bottom + (Em / 2)));
        for (var part = 0; part < Parts; part += 2)
        {
            Sheet.Fill(SKRect.Create(bar.Left + (part * bar.Width / Parts), bar.Top, bar.Width / Parts, bar.Height), Palette.Text);
        }

        Sheet.Outline(bar, Palette.Text);
        Sheet.Caption("0", new(bar.Left - Em, bar.Bottom + 1), Em, 0.9f);
        Sheet.Caption(Invariant($"{length:#,0.###} {Site.Unit}"), new(bar.Right + (Em / 2), bar.Bottom + 1), 4.4f * Em, 0.9f);
    }
}
