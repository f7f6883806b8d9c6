using System.Runtime.CompilerServices;

namespace CadBridge.LandXml;

/// <summary>Two surfaces and what lies between them, worked out once for as long as both last.</summary>
public sealed class SurfacePair
{
    private static readonly ConditionalWeakTable<Tin, ConditionalWeakTable<Tin, SurfacePair>> Known = [];

    private CutFill? volumes;
    private Tin? difference;

    private SurfacePair(Tin baseSurface, Tin other) => (Base, Other) = (baseSurface, other);

    public Tin Base { get; }

    public Tin Other { get; }

    public static SurfacePair Of(SiteDrawing drawing, VolumeSurfaceItem surface)
    {
        GeometryException.Unless(
            drawing.Store.Find(surface.Base) is SurfaceItem && drawing.Store.Find(surface.Comparison) is SurfaceItem,
            $"A surface that \"{surface.Name}\" compares is no longer in the file.");
        var baseSurface = drawing.Settled<SurfaceItem>(surface.Base).Tin;
        return Known.GetOrCreateValue(baseSurface)
            .GetValue(drawing.Settled<SurfaceItem>(surface.Comparison).Tin, other => new(baseSurface, other));
    }

    public CutFill Volumes(CancellationToken cancellation) => volumes ??= Earthworks.Between(Base, Other, null, cancellation);

    public Tin Difference(CancellationToken cancellation) => difference ??= Earthworks.Difference(Base, Other, cancellation);
}
