namespace Autodesk.Civil.Settings;

public sealed class SettingsRoot
{
    internal SettingsRoot()
    {
    }

    public SettingsDrawing DrawingSettings { get; } = new();

    public T GetSettings<T>()
        where T : SettingsAmbient => (T)Activator.CreateInstance(typeof(T), nonPublic: true)!;
}

public class SettingsDrawing
{
    internal SettingsDrawing()
    {
    }

    public SettingsUnitZone UnitZoneSettings { get; } = new(Database.Active.Drawing.Units);

    public SettingsObjectLayers ObjectLayerSettings { get; } = new();
}

public sealed class SettingsUnitZone
{
    private readonly SiteUnits units;

    internal SettingsUnitZone(SiteUnits units) => this.units = units;

    public DrawingUnitType DrawingUnits => units.IsMetric ? DrawingUnitType.Meters : DrawingUnitType.Feet;

    public ImperialToMetricConversionType ImperialToMetricConversion => units.Linear == LinearUnit.SurveyFoot
        ? ImperialToMetricConversionType.UsSurveyFoot
        : ImperialToMetricConversionType.InternationalFoot;

    public AngleUnitType AngularUnits => units.Angular switch
    {
        AngularUnit.Radians => AngleUnitType.Radian,
        AngularUnit.Grads => AngleUnitType.Grad,
        _ => AngleUnitType.Degree,
    };

    public string CoordinateSystemCode => units.CoordinateSystem;
}

public sealed class SettingsObjectLayers
{
    internal SettingsObjectLayers()
    {
    }

    public SettingsObjectLayer GetObjectLayerSetting(SettingsObjectLayerType settingsType) => new();
}

/// <summary>Every kind of object goes on layer 0, as in a drawing with no template.</summary>
public sealed class SettingsObjectLayer
{
    internal SettingsObjectLayer()
    {
    }

    public ObjectId LayerId => Database.Active.Clayer;

    public string LayerName => LayerId.Require<LayerItem>().Name;
}

public enum DrawingUnitType
{
    Meters = 2,
    Feet = 30,
}

public enum ImperialToMetricConversionType
{
    InternationalFoot = 0x20000000,
    UsSurveyFoot = 0x40000000,
}

public enum SettingsObjectLayerType
{
    Alignment = 0,
    FeatureLine = 6,
    Parcel = 20,
    Pipe = 25,
    Profile = 31,
    SampleLine = 35,
    Section = 37,
    Structure = 43,
    TinSurface = 49,
}
