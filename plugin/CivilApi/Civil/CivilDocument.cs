using Autodesk.Civil.DatabaseServices;
using Autodesk.Civil.DatabaseServices.Styles;
using Autodesk.Civil.Settings;

namespace Autodesk.Civil.ApplicationServices;

public sealed class CivilApplication
{
    private CivilApplication()
    {
    }

    public static CivilDocument ActiveDocument => CivilDocument.GetCivilDocument(Database.Active);
}

public sealed class CivilDocument : DisposableWrapper
{
    private CivilDocument(Database database) => Database = database;

    public CogoPointCollection CogoPoints => new(Database);

    public PointGroupCollection PointGroups => new(Database);

    public AssemblyCollection AssemblyCollection { get; } = new();

    public CorridorCollection CorridorCollection { get; } = new();

    public StylesRoot Styles { get; } = new();

    public SettingsRoot Settings { get; } = new();

    internal Database Database { get; }

    public static CivilDocument GetCivilDocument(Database database) => new(database);

    public ObjectIdCollection GetSurfaceIds() =>
        new([.. Database.IdsOf<SurfaceItem>().Ids.Concat(Database.IdsOf<VolumeSurfaceItem>().Ids).Order()]);

    public ObjectIdCollection GetAlignmentIds() => Database.IdsOf<AlignmentItem>();

    public ObjectIdCollection GetSitelessAlignmentIds() => Siteless(GetAlignmentIds());

    public ObjectIdCollection GetSitelessFeatureLineIds() => Siteless(Database.IdsOf<FeatureLineItem>());

    public ObjectIdCollection GetPipeNetworkIds() => Database.IdsOf<NetworkItem>();

    public ObjectIdCollection GetSiteIds() => Database.IdsOf<SiteItem>();

    public ObjectIdCollection GetAllPointIds() => Database.IdsOf<PointItem>();

    private ObjectIdCollection Siteless(ObjectIdCollection ids) => Database.Ids(
        ids.Ids.Select(id => id.Require<Item>()).Where(item => item is not (AlignmentItem { Site: > 0 } or FeatureLineItem { Site: > 0 })));
}

public static class CivilDocumentPressurePipesExtension
{
    public static ObjectIdCollection GetPressurePipeNetworkIds(this CivilDocument document) => new();
}
