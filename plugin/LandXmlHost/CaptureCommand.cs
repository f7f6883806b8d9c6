using CadBridge.LandXml;
using CadBridge.SitePictures;

namespace CadBridge.LandXmlHost;

internal static class CaptureCommand
{
    private enum View
    {
        Plan,
        CutFill,
        Profile,
    }

    [McpCommand("capture_site", Access.Read)]
    private static Captured Capture(Arguments arguments, SiteDrawing drawing, CommandContext context)
    {
        var draw = Painter(arguments, drawing);
        var options = new PictureOptions
        {
            Window = WindowOf(arguments.Window),
            ContourInterval = arguments.ContourInterval,
            Cancellation = context.Cancellation,
        };
        try
        {
            byte[] DrawAt(int across, int down) => draw(options with { Width = across, Height = down });
            var (picture, width, height) = PictureLimits.Fit(arguments.Width, arguments.Height, DrawAt, png => png.Length);
            context.Images.Add(new("image/png", picture));
            return new(arguments.View, width, height);
        }
        catch (CivilGeometry.GeometryException fault)
        {
            throw CadException.Invalid(fault.Message);
        }
    }

    private static Func<PictureOptions, byte[]> Painter(Arguments arguments, SiteDrawing drawing)
    {
        var (store, units) = (drawing.Store, drawing.Units);
        List<Item> items = [.. store.Items.OrderBy(item => item.Handle)];
        var surface = arguments.Surface is null ? null : Named("surface", arguments.Surface, store.All<SurfaceItem>());
        switch (arguments.View)
        {
            case View.Profile:
                var alignment = Named("alignment", arguments.Alignment, store.All<AlignmentItem>());
                return options => Pictures.Profile(items, units, alignment, options, surface ?? OnlyGround(store, alignment));
            case View.CutFill:
                var (baseSurface, comparison) = Compared(surface, arguments.Comparison, store);
                return options => Pictures.CutFill(items, units, baseSurface, comparison, options);
            default:
                items.RemoveAll(item => item is SurfaceItem && surface is not null && item.Handle != surface.Handle);
                return options => Pictures.Plan(items, units, options);
        }
    }

    private static SurfaceItem? OnlyGround(ItemStore store, AlignmentItem alignment) =>
        store.All<SurfaceItem>() is [var only] && !store.Referring<ProfileItem>(alignment.Handle).Exists(profile => profile.IsGround)
            ? only
            : null;

    // With no names given, the one volume surface says which two are meant.
    private static (SurfaceItem Base, SurfaceItem Comparison) Compared(SurfaceItem? baseSurface, string? comparison, ItemStore store)
    {
        if (baseSurface is not null && comparison is not null)
        {
            return (baseSurface, Named("surface", comparison, store.All<SurfaceItem>()));
        }

        return (baseSurface, comparison, store.All<VolumeSurfaceItem>()) is (null, null, [{ Base: > 0, Comparison: > 0 } volume])
            ? (store.Get<SurfaceItem>(volume.Base), store.Get<SurfaceItem>(volume.Comparison))
            : throw CadException.Invalid("A cut-and-fill map needs surface, the ground as it is, and comparison, the design.");
    }

    private static T Named<T>(string kind, string? name, List<T> candidates)
        where T : Item
    {
        bool Is(string text) => text.Equals(name, StringComparison.OrdinalIgnoreCase);
        bool IsMeant(T item) => Is(item.Name) || Is(FormattableString.Invariant($"{item.Handle:X}"));
        var exact = candidates.FindAll(item => name is null || item.Name == name);
        var found = exact.Count > 0 ? exact : candidates.FindAll(IsMeant);
        return found switch
        {
            [var only] => only,
            [] => throw CadException.NotFound(kind, name ?? "", candidates.Select(item => item.Name)),
            _ => throw CadException.Invalid(
                $"Give the name or handle of one {kind}: {Names.Quote(found.Take(20).Select(item => item.Name))}."),
        };
    }

    private static PlanWindow? WindowOf(double[]? corners) => corners switch
    {
        null => null,
        [var left, var bottom, var right, var top] when left < right && bottom < top => new(new(left, bottom), new(right, top)),
        _ => throw CadException.Invalid("window is [xmin, ymin, xmax, ymax], with each minimum below its maximum."),
    };

    [CamelCase]
    private sealed record Arguments(
        View View = View.Plan,
        string? Surface = null,
        string? Comparison = null,
        string? Alignment = null,
        double[]? Window = null,
        double? ContourInterval = null,
        int Width = 1280,
        int Height = 960);

    private sealed record Captured(View View, int Width, int Height);
}
