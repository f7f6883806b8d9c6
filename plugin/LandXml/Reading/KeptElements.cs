using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Reading;

/// <summary>Finds what a file holds that no item stands for.</summary>
internal static class KeptElements
{
    private static readonly HashSet<string> Headers =
        ["Units", "CoordinateSystem", "Project", "Application", "FeatureDictionary", "Feature"];

    private static readonly HashSet<string> Understood =
    [
        "LandXML", "CgPoints", "CgPoint", "Surfaces", "Definition", "Pnts", "P", "Faces", "SurfVolumes", "Alignments", "CoordGeom", "Line",
        "Curve", "Spiral", "IrregularLine", "Start", "End", "Center", "PI", "PntList2D", "PntList3D", "StaEquation", "Profile", "PVI",
        "ParaCurve", "UnsymParaCurve", "CircCurve", "Parcels", "PlanFeatures", "PipeNetworks", "Structs", "Pipes", "Invert", "Roadways",
        "Monuments", "AlignPI", "Station", .. PiReader.CurveParts, .. PartShapes.All.Select(shape => shape.Name),
    ];

    /// <summary>The outermost elements that are neither served nor listed as unread.</summary>
    public static IEnumerable<Element> In(SiteReader site)
    {
        var served = site.Found.Select(found => found.Element).ToHashSet();
        return Below(site.Root);

        IEnumerable<Element> Below(Element parent) => parent.Children
            .Where(child => !Headers.Contains(child.Name) && !site.Unread.ContainsKey(child) && !IsEmpty(child))
            .SelectMany(child => served.Contains(child) || IsUnderstood(child) ? Below(child) : [child]);
    }

    private static bool IsUnderstood(Element element) =>
        Understood.Contains(element.Name)
        || (element.Name == "Struct" && PipeReader.IsLooseEnd(element))
        || (element.Name == "AlignPIs" && PiReader.Defines(element.Parent!));

    private static bool IsEmpty(Element element) => element is { Slots.Count: 0, Attributes.Count: 0, HasText: false };
}
