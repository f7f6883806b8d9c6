using CadBridge.Core;

namespace CadBridge.SitePictures;

/// <summary>An alignment's profiles on a grid, with a band of stations and elevations below.</summary>
internal sealed class ProfilePicture(Sheet sheet, Site site, AlignmentItem alignment, View view)
{
    private const int MaxBandRows = 4;

    private static readonly double[] Exaggerations = [100, 50, 40, 25, 20, 15, 10, 8, 5, 4, 3, 2, 1];

    public static void Draw(Sheet sheet, Site site, AlignmentItem alignment, SurfaceItem? ground)
    {
        var profiles = ProfilesOf(site, alignment, ground, sheet);
        var name = Names.Shorten(alignment.Name, 60);
        var advice = ground is null ? "Name a surface for its ground line." : $"It does not cross \"{Names.Shorten(ground.Name)}\".";
        GeometryException.Unless(profiles.Count > 0, $"The alignment \"{name}\" has no profile that shows. {advice}");

        var banded = profiles.Take(MaxBandRows).ToList();
        sheet.Frame = sheet.Body with
        {
            Left = sheet.Body.Left + (6.5f * sheet.Em),
            Right = sheet.Body.Right - (2 * sheet.Em),
            Bottom = sheet.Body.Bottom - ((banded.Count + 1.3f) * sheet.LineHeight),
        };
        var view = Fit(sheet, sheet.Options.Window ?? Extents(alignment, profiles));
        sheet.Head($"Profile of {name}", Invariant($"{site.UnitName}, vertical exaggeration {view.Pixel / view.PixelHeight:0.####} times"));
        var picture = new ProfilePicture(sheet, site, alignment, view);
        picture.DrawElevations();
        picture.DrawStations(banded);
        foreach (var profile in profiles)
        {
            sheet.AddKey($"{Names.Shorten(profile.Name, 40)} ({(profile.IsGround ? "ground" : "design")})", profile.Colour);
            new GradeDrawing(sheet, site, alignment, view).Draw(profile);
        }
    }

    private static List<Profile> ProfilesOf(Site site, AlignmentItem alignment, SurfaceItem? ground, Sheet sheet)
    {
        var stored = site.Shown<ProfileItem>().Where(profile => profile.Owner == alignment.Handle).ToLookup(profile => profile.IsGround);
        IEnumerable<Profile> Stored(bool isGround, Func<int, SKColor> usual) =>
            stored[isGround].Select((item, index) => new Profile(item.Name, item.Line, isGround, site.ColourOf(item) ?? usual(index)));
        Profile Sampled(SurfaceItem surface)
        {
            var points = surface.Tin.Sample(alignment.Route, sheet.Options.Cancellation);
            var line = new GradeLine([.. points.Select(point => point with { Station = point.Station + alignment.StartStation })]);
            return new(surface.Name, line, IsGround: true, Palette.Ground(0));
        }

        List<Profile> all = [.. ground is null ? Stored(true, Palette.Ground) : [Sampled(ground)], .. Stored(false, Palette.Design)];
        var empty = all.Where(profile => profile.Line.Pieces.IsEmpty).ToList();
        if (empty.Count > 0)
        {
            sheet.Notes.Add($"No elevations along this alignment: {Names.Quote(empty.Select(profile => profile.Name))}.");
        }

        if (all.FindAll(profile => !profile.Line.Overlaps.IsEmpty) is [_, ..] overlapping)
        {
            sheet.Notes.Add($"Not drawn where vertical curves overlap: {Names.Quote(overlapping.Select(profile => profile.Name))}.");
        }

        return [.. all.Except(empty)];
    }

    private static PlanWindow Extents(AlignmentItem alignment, List<Profile> profiles)
    {
        var pvis = profiles.SelectMany(profile => profile.Line.Pvis);
        var (min, max) = PlanWindow.Around(pvis.Select(pvi => new PlanPoint(pvi.Station, pvi.Elevation)))!;
        var (from, to) = (Math.Min(min.X, alignment.StartStation), Math.Max(max.X, alignment.StartStation + alignment.Route.Length));

        // Labels need room above crests and below sags.
        var margin = new PlanPoint(0.04 * (to - from), Math.Max(0.2 * (max.Y - min.Y), 0.01));
        return new(new PlanPoint(from, min.Y) - margin, new PlanPoint(to, max.Y) + margin);
    }

    // The exaggeration is a round number, and the elevations shown are widened to suit it.
    private static View Fit(Sheet sheet, PlanWindow window)
    {
        var trueHeight = window.Size.X * sheet.Frame.Height / sheet.Frame.Width;
        var greatest = trueHeight / window.Size.Y;
        var exaggeration = greatest >= 1 ? Exaggerations.First(times => times <= greatest) : 1 / Steps.AtLeast(1 / greatest);
        var half = 0.5 * new PlanPoint(window.Size.X, trueHeight / exaggeration);
        return new(sheet.Frame, new(window.Centre - half, window.Centre + half));
    }

    private void DrawElevations()
    {
        var (min, max) = view.Window;
        foreach (var elevation in Steps.Multiples(Steps.AtLeast(3 * sheet.Em * view.PixelHeight), min.Y, max.Y))
        {
            var side = view.At(min with { Y = elevation });
            sheet.Line(side, side with { X = view.Frame.Right }, Palette.Grid);
            sheet.Labels.Add(new(LabelKind.Axis, Invariant($"{elevation:0.####}"), Palette.Text, [new(side, new(-1, 0), 2)]));
        }
    }

    private void DrawStations(List<Profile> banded)
    {
        var (min, max) = view.Window;
        float Row(int row) => view.Frame.Bottom + ((row + 0.9f) * sheet.LineHeight);
        void Write(string text, float x, int row, SKColor colour, int side = 0) =>
            sheet.Labels.Add(new(LabelKind.Axis, text, colour, [new(new(x, Row(row)), new(side, 0))], 0.85f));

        Write("Station", 2, 0, Palette.Text, 1);
        for (var row = 0; row < banded.Count; row++)
        {
            Write(Names.Shorten(banded[row].Name, 9), 2, row + 1, banded[row].Colour, 1);
        }

        foreach (var (raw, displayed) in StationMarks.Between(alignment, min.X, max.X, Steps.AtLeast(5 * sheet.Em * view.Pixel)))
        {
            var foot = view.At(min with { X = raw });
            sheet.Line(foot, foot with { Y = view.Frame.Top }, Palette.Grid);
            Write(site.Station(displayed), foot.X, 0, Palette.Text);
            for (var row = 0; row < banded.Count; row++)
            {
                Write(Invariant($"{banded[row].Line.ElevationAt(raw):0.00}"), foot.X, row + 1, banded[row].Colour);
            }
        }

        foreach (var equation in alignment.Equations.Where(equation => equation.RawStation >= min.X && equation.RawStation <= max.X))
        {
            var top = view.At(max with { X = equation.RawStation });
            sheet.Stroke([(top, top with { Y = view.Frame.Bottom })], Palette.Text, 1, isDashed: true);
            Pose[] poses = [new(top, new(-1, -1), 3, -MathF.PI / 2), new(top, new(-1, 1), 3, -MathF.PI / 2)];
            sheet.Labels.Add(new(LabelKind.Equation, StationMarks.Text(site, alignment, equation), Palette.Text, poses));
        }
    }
}
