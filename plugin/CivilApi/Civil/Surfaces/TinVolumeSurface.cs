using Autodesk.Civil.DatabaseServices.Styles;

namespace Autodesk.Civil.DatabaseServices;

public sealed class TinVolumeSurface : Surface
{
    internal TinVolumeSurface()
    {
    }

    public double CutFactor
    {
        get => Data.CutFactor;
        set => Change<VolumeSurfaceItem>(item => item with { CutFactor = Faults.Positive(value) });
    }

    public double FillFactor
    {
        get => Data.FillFactor;
        set => Change<VolumeSurfaceItem>(item => item with { FillFactor = Faults.Positive(value) });
    }

    internal override Tin Tin => SurfacePair.Of(Drawing, Data).Difference(Drawing.Cancellation);

    private VolumeSurfaceItem Data => Read<VolumeSurfaceItem>();

    public static ObjectId Create(string surfaceName, ObjectId baseSurfaceId, ObjectId comparisonSurfaceId) =>
        Create(surfaceName, baseSurfaceId, comparisonSurfaceId, StyleKinds.IdOf(nameof(Surface), StyleItem.Standard));

    public static ObjectId Create(string surfaceName, ObjectId baseSurfaceId, ObjectId comparisonSurfaceId, ObjectId styleId)
    {
        var surface = new VolumeSurfaceItem(baseSurfaceId.Require<SurfaceItem>().Handle, comparisonSurfaceId.Require<SurfaceItem>().Handle);
        return Create(surface with { Style = StyleKinds.NameOf(nameof(Surface), styleId) }, surfaceName);
    }

    public VolumeSurfaceProperties GetVolumeProperties() =>
        new(Database, Data, SurfacePair.Of(Drawing, Data).Volumes(Drawing.Cancellation));
}
