namespace Autodesk.Civil;

public class CivilException(string message) : Exception(message);

public class PointNotOnEntityException(string message) : CivilException(message);

public class PropertyObjectId
{
    internal PropertyObjectId(ObjectId value) => Value = value;

    public ObjectId Value { get; }
}

public enum AlignmentLockModeType
{
    Geometry = 1,
    Station = 2,
}

public enum AngleUnitType
{
    Radian = 178,
    Degree = 179,
    Grad = 180,
}

public enum BandType
{
    ProfileData = 66,
    VerticalGeometry = 67,
    HorizontalGeometry = 68,
}

public enum CurbReturnCurveGroupType
{
    Arc = 2,
}

public enum EntitySideType
{
    Left = 1,
    Right = 2,
}

public enum FeatureLinePointType
{
    PIPoint = 0,
    ElevationPoint = 1,
    AllPoints = 2,
}

public enum SpiralType
{
    Clothoid = 256,
}

public enum SurfaceBoundaryType
{
    Show = 1,
    Hide = 2,
    Outer = 4,
}

public enum SurfaceBreaklineType
{
    Standard = 14,
}

public enum SurfaceExtractionSettingsType
{
    Model = 1,
}
