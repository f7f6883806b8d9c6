namespace Autodesk.Civil.DatabaseServices;

// LandXML has no pressure networks. These are declared so that scripts which look for them compile.

public abstract class PressurePipeNetwork : GeoEntity
{
    public abstract ObjectIdCollection GetPipeIds();
}

public abstract class PressurePipe : GeoEntity
{
    public abstract string NetworkName { get; }

    public abstract bool IsCurve { get; }

    public abstract bool IsVerticalCurve { get; }

    public abstract double OuterDiameter { get; }
}
