using CadBridge.LandXml.Reading;
using CadBridge.LandXml.Storing;
using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Writing;

/// <summary>An item as a new element, without its name, what it owns, and what ties it to other elements.</summary>
/// <param name="items">The site that the item is part of.</param>
internal sealed class ItemMarkup(FileUnits units, IReadOnlyDictionary<long, Item> items)
{
    /// <summary>Null when the format has no element for it.</summary>
    /// <param name="existing">The element that the file has for it.</param>
    /// <param name="list">The element that it lies in, which for a part may have units of its own.</param>
    public Element? Of(Item item, Element? existing, Element? list)
    {
        var description = existing?.Name == "CgPoint" ? PointReader.DescriptionAttribute(existing) : item is PointItem ? "code" : "desc";
        return Undescribed(item, existing, list)?.With(description, item.Description == "" ? null : item.Description);
    }

    private static Element Feature(string attribute, string code, params (string Label, string? Value)[] properties) =>
        new Element("Feature").With(attribute, code)
            .With(properties.Where(each => each.Value is not null).Select(each => StoredFeature.Property(each.Label, each.Value!)));

    private static Element Alignment(AlignmentItem alignment) => new Element("Alignment")
        .With("length", alignment.Route.Length)
        .With("staStart", alignment.StartStation)
        .With(GeometryMarkup.Plan(alignment.Route.Segments, alignment.StartStation))
        .With(alignment.Equations.Select(equation => new Element("StaEquation")
            .With("staInternal", equation.RawStation)
            .With("staBack", Stationing.Back(equation, alignment.Equations))
            .With("staAhead", equation.Ahead)
            .With("staIncrement", equation.IsDecreasing ? "decreasing" : null)))
        .With(alignment.Speeds.Select(Speed));

    private static Element Speed(SpeedItem speed) =>
        Feature("name", AlignmentReader.SpeedFeature, ("station", Numbers.Format(speed.Station)), ("speed", Numbers.Format(speed.Speed)));

    private Element? Undescribed(Item item, Element? existing, Element? list) => item switch
    {
        PointItem point => GeometryMarkup.Point("CgPoint", point.Location),
        PointGroupItem => new("CgPoints"),
        SurfaceItem { Tin.TriangleCount: > 0 } surface => new Element("Surface").With(GeometryMarkup.Definition(surface.Tin)),
        VolumeSurfaceItem when existing is not null || units.Volume is not null => new("SurfVolume"),
        AlignmentItem { Route.Segments.Length: > 0 } alignment => Alignment(alignment),
        ProfileItem { Pvis.Length: 0 } or SectionItem { Points.Length: 0 } when existing is null => null,
        ProfileItem { IsGround: true } profile => new Element("ProfSurf").With(GeometryMarkup.PointLists(profile.Pvis)),
        ProfileItem profile => new Element("ProfAlign").With(GeometryMarkup.Vertices(profile.Line)),
        SampleGroupItem => new("CrossSects"),
        SampleLineItem line => new Element("CrossSect").With("sta", line.Station),
        SectionItem section => new Element("CrossSectSurf").With(GeometryMarkup.PointLists(section.Points)),
        SiteItem => new("Parcels"),
        ParcelItem { Outline.Length: > 0 } parcel => Parcel(parcel),
        FeatureLineItem { Line.SideCount: > 0 } line => new Element("PlanFeature").With(GeometryMarkup.Line(line.Line))
            .With(Feature("code", FeatureLineReader.Feature, ("site", items.GetValueOrDefault(line.Site)?.Name), ("layer", line.Layer))),
        NetworkItem => new Element("PipeNetwork").With("pipeNetType", "other").With([new("Structs"), new("Pipes")]),
        StructureItem structure => Structure(structure, list),
        PipeItem pipe => Pipe(pipe, existing, list),
        _ => null,
    };

    private Element Parcel(ParcelItem parcel) => new Element("Parcel")
        .With("area", parcel.Enclosure.Area / units.Area)
        .With(parcel.Holes.Prepend(parcel.Outline).Select(ring => GeometryMarkup.Plan(ring)));

    private Element Structure(StructureItem structure, Element? list) => new Element("Struct")
        .With("elevRim", structure.Rim)
        .With("elevSump", structure.Sump)
        .With(GeometryMarkup.Point("Center", structure.Centre))
        .With(Shape("Struct", structure.Section, list) ?? new("Connection"))
        .With(Feature("code", PipeReader.Feature, ("controlSumpBy", structure.SumpDepth is null ? "elevation" : "depth")));

    // The schema wants a size and two inverts of every pipe, though a file's own may lack them.
    private Element? Pipe(PipeItem pipe, Element? existing, Element? list)
    {
        var shape = Shape("Pipe", pipe.Section, list);
        var isComplete = shape is not null && double.IsFinite(pipe.Start.Z + pipe.End.Z);
        return isComplete || existing is not null ? new Element("Pipe").With(shape) : null;
    }

    private Element? Shape(string part, PartSection section, Element? list)
    {
        var shape = Array.Find(PartShapes.All, each => each.Part == part && each.Shape == section.Shape);
        if (shape?.Width is null)
        {
            return shape is null ? null : new(shape.Name);
        }

        if (section.Width is null || (shape.Height is not null && section.Height is null))
        {
            return null;
        }

        var element = new Element(shape.Name).With(shape.Width, Size(shape.Width, section.Width.Value));
        if (shape.Height is not null)
        {
            element.With(shape.Height, Size(shape.Height, section.Height!.Value));
        }

        return element.With("thickness", section.Wall).With("material", section.Material == "" ? null : section.Material);

        // Rounded, so that 0.3 m is 300 mm and not a hair less.
        double Size(string attribute, double size) => Math.Round(size / units.SizeFactor(list, attribute), 10);
    }
}
