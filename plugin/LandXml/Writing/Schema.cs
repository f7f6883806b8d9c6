using CadBridge.LandXml.Reading;
using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Writing;

/// <summary>What an edit needs to know of LandXML 1.2.</summary>
internal static class Schema
{
    /// <summary>These follow their other siblings, in this order.</summary>
    private static readonly string[] Trailing =
        ["CgPoints", "SurfVolumes", "Faces", "Invert", "StructFlow", "PipeFlow", "DesignCrossSectSurf", "Feature"];

    private static readonly string[] SegmentFigures =
    [
        "dir", "length", "staStart", "chord", "delta", "dirStart", "dirEnd", "external", "midOrd", "radius", "tangent", "constant", "theta",
        "totalX", "totalY", "tanLong", "tanShort",
    ];

    /// <summary>The attributes that only repeat what an element's geometry says, and so turn false when it changes.</summary>
    public static string[] Figures(Element element) => element.Name switch
    {
        "Line" or "Curve" or "Spiral" or "IrregularLine" => SegmentFigures,
        "CgPoint" or "Start" or "End" or "Center" or "PI" => ["pntRef", "latitude", "longitude", "ellipsoidHeight"],
        "Definition" => ["area2DSurf", "area3DSurf", "elevMax", "elevMin"],
        "Parcel" => ["area", "dirClosure", "distClosure", "volume"],
        "CrossSect" => ["areaCut", "areaFill", "centroidCut", "centroidFill", "volumeCut", "volumeFill"],
        "StaEquation" => ["staBack"],
        _ => [],
    };

    /// <summary>The children that a list must have one of. Null for other elements.</summary>
    public static string[]? Members(Element list) => list.Name switch
    {
        "Alignments" or "Parcels" or "PlanFeatures" or "PipeNetworks" or "SurfVolumes" or "CrossSects" => [list.Name[..^1]],
        "Surfaces" => ["Surface", "SurfVolumes"],
        "Profile" => ["ProfAlign", "ProfSurf"],
        _ => null,
    };

    /// <summary>Children with one role form one sequence, such as the lines and curves of a CoordGeom.</summary>
    public static string Role(Element element) => element.Name switch
    {
        "Line" or "Curve" or "Spiral" or "IrregularLine" => "segment",
        "PVI" or "ParaCurve" or "UnsymParaCurve" or "CircCurve" => "vertex",
        "Feature" => $"Feature {element["name"] ?? element["code"]}",
        "Property" => $"Property {element["label"]}",
        var name => name == "Channel" || PartShapes.All.Any(shape => shape.Name == name) ? "shape" : name,
    };

    /// <summary>Inserts a child as late as the schema's order allows.</summary>
    public static Element Append(this Element parent, Element child) => parent.Insert(SlotFor(parent, child), child);

    public static int SlotFor(Element parent, Element child)
    {
        var (slot, rank) = (parent.Slots.Count, Array.IndexOf(Trailing, child.Name));
        while (slot > 0 && parent.Parent is not null && Array.IndexOf(Trailing, parent.Slots[slot - 1].Name) > rank)
        {
            slot--;
        }

        return slot;
    }
}
