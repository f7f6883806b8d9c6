using Autodesk.Civil.DatabaseServices.Styles;
using Civil = Autodesk.Civil.DatabaseServices;

namespace CadBridge.CivilApi;

/// <summary>The class through which scripts see each kind of item.</summary>
internal static class ApiTypes
{
    private static readonly Dictionary<Type, Type> ByItemType = new()
    {
        [typeof(AlignmentItem)] = typeof(Civil.Alignment),
        [typeof(CircleItem)] = typeof(Circle),
        [typeof(FamilyItem)] = typeof(PartFamily),
        [typeof(FeatureLineItem)] = typeof(Civil.FeatureLine),
        [typeof(LayerItem)] = typeof(LayerTableRecord),
        [typeof(MarkItem)] = typeof(DBPoint),
        [typeof(NetworkItem)] = typeof(Civil.Network),
        [typeof(ParcelItem)] = typeof(Civil.Parcel),
        [typeof(PipeItem)] = typeof(Civil.Pipe),
        [typeof(PointGroupItem)] = typeof(Civil.PointGroup),
        [typeof(PointItem)] = typeof(Civil.CogoPoint),
        [typeof(ProfileItem)] = typeof(Civil.Profile),
        [typeof(SampleGroupItem)] = typeof(Civil.SampleLineGroup),
        [typeof(SampleLineItem)] = typeof(Civil.SampleLine),
        [typeof(SectionItem)] = typeof(Civil.Section),
        [typeof(SiteItem)] = typeof(Civil.Site),
        [typeof(SizeItem)] = typeof(PartSize),
        [typeof(StructureItem)] = typeof(Civil.Structure),
        [typeof(StyleItem)] = typeof(StyleBase),
        [typeof(SurfaceItem)] = typeof(Civil.TinSurface),
        [typeof(VolumeSurfaceItem)] = typeof(Civil.TinVolumeSurface),
    };

    private static readonly Dictionary<Type, string> DxfNames = new()
    {
        [typeof(Arc)] = "ARC",
        [typeof(Circle)] = "CIRCLE",
        [typeof(DBPoint)] = "POINT",
        [typeof(DBText)] = "TEXT",
        [typeof(LayerTableRecord)] = "LAYER",
        [typeof(Line)] = "LINE",
        [typeof(MText)] = "MTEXT",
        [typeof(Polyline)] = "LWPOLYLINE",
        [typeof(Polyline3d)] = "POLYLINE",
        [typeof(Civil.Alignment)] = "AECC_ALIGNMENT",
        [typeof(Civil.CogoPoint)] = "AECC_COGO_POINT",
        [typeof(Civil.FeatureLine)] = "AECC_FEATURE_LINE",
        [typeof(Civil.Network)] = "AECC_NETWORK",
        [typeof(Civil.Parcel)] = "AECC_PARCEL",
        [typeof(Civil.Pipe)] = "AECC_PIPE",
        [typeof(Civil.Profile)] = "AECC_PROFILE",
        [typeof(Civil.SampleLine)] = "AECC_SAMPLE_LINE",
        [typeof(Civil.SampleLineGroup)] = "AECC_SAMPLE_LINE_GROUP",
        [typeof(Civil.Section)] = "AECC_SECTION",
        [typeof(Civil.Structure)] = "AECC_STRUCTURE",
        [typeof(Civil.TinSurface)] = "AECC_TIN_SURFACE",
        [typeof(Civil.TinVolumeSurface)] = "AECC_TIN_SURFACE",
    };

    public static Type Of(Item item) => item switch
    {
        Fixture fixture => fixture.ApiType,
        UnreadItem unread => ByItemType[unread.ItemType],
        CurveItem { Kind: CurveKind.Line } => typeof(Line),
        CurveItem { Kind: CurveKind.Arc } => typeof(Arc),
        CurveItem { Kind: CurveKind.Polyline } => typeof(Polyline),
        CurveItem => typeof(Polyline3d),
        TextItem text => text.IsSingleLine ? typeof(DBText) : typeof(MText),
        _ => ByItemType[item.GetType()],
    };

    public static string DxfName(Type type) => DxfNames.GetValueOrDefault(type) ?? throw Faults.NeedsLive($"The DXF name of a {type.Name}");
}
