using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Reading;

/// <summary>The element for one shape of pipe or structure, and the attributes that hold its sizes.</summary>
internal sealed record ShapeElement(string Part, string Name, PartShape Shape, string? Width = null, string? Height = null);

internal static class PartShapes
{
    public static readonly ShapeElement[] All =
    [
        new("Pipe", "CircPipe", PartShape.Circular, "diameter"),
        new("Pipe", "RectPipe", PartShape.Rectangular, "width", "height"),
        new("Pipe", "ElliPipe", PartShape.Elliptical, "span", "height"),
        new("Pipe", "EggPipe", PartShape.Egg, "span", "height"),
        new("Struct", "CircStruct", PartShape.Circular, "diameter"),
        new("Struct", "RectStruct", PartShape.Rectangular, "width", "length"),
        new("Struct", "InletStruct", PartShape.Inlet),
        new("Struct", "OutletStruct", PartShape.Outlet),
        new("Struct", "Connection", PartShape.None),
    ];

    public static PartSection SectionOf(Element part, FileUnits units)
    {
        foreach (var shape in All.Where(shape => shape.Part == part.Name))
        {
            if (part.First(shape.Name) is { } element)
            {
                return new(shape.Shape, Size(shape.Width), Size(shape.Height), element.Finite("thickness"), element["material"] ?? "");

                double? Size(string? attribute) => attribute is null ? null : element.Finite(attribute) switch
                {
                    < 0 => throw new BadContentException(element, $"The {attribute} is negative."),
                    { } size => size * units.SizeFactor(part.Parent, attribute),
                    null => null,
                };
            }
        }

        return new(PartShape.None);
    }
}
