using CadBridge.LandXml.Reading;
using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Writing;

/// <summary>An attribute that names other elements.</summary>
/// <param name="Attribute">Null for the text of a Chain.</param>
/// <param name="Kind">The name of the elements that it names.</param>
internal sealed record Reference(Element Holder, string? Attribute, string Kind, bool IsList)
{
    public string Value => Attribute is null ? Holder.Text : Holder[Attribute]!;

    public string[] Names => IsList ? Numbers.Words(Value) : [Value];
}

/// <summary>Keeps the file's references true to what they named, after it was renamed, moved or erased.</summary>
internal static class References
{
    /// <summary>These name a point and cannot give coordinates instead.</summary>
    private static readonly HashSet<string> WithoutCoordinates = ["Monument", "DataPoints", "GPSPosition"];

    public static IEnumerable<Reference> In(Element root) => root.AndDescendants().Where(element => element.Index >= 0)
        .SelectMany(element => element.Attributes.Select(pair => Of(element, pair.Key)).OfType<Reference>()
            .Concat(element.Name == "Chain" ? [new(element, null, "CgPoint", IsList: true)] : []));

    public static void Mend(Draft draft)
    {
        var targets = new Dictionary<(string Kind, string Name, int Network), long>();
        foreach (var (handle, element) in draft.Originals.OrderBy(pair => pair.Value.Index))
        {
            targets.TryAdd((element.Name, element.Label(), NetworkOf(element, element.Name)), handle);
        }

        foreach (var reference in In(draft.Root).ToList())
        {
            var network = NetworkOf(reference.Holder, reference.Kind);
            var handles = Array.ConvertAll(reference.Names, name => targets.GetValueOrDefault((reference.Kind, name, network)));
            var isDisturbed = handles.Any(handle => handle != 0 && (draft.Reshaped.Contains(handle) || draft.ElementOf(handle) is null));
            if (isDisturbed && reference.Attribute == "pntRef" && Settle(draft, reference.Holder, handles[0]))
            {
                continue;
            }

            var names = reference.Names.Zip(handles, (name, handle) => handle == 0 ? name : NameNow(draft, handle))
                .OfType<string>().ToList();
            if (!names.SequenceEqual(reference.Names))
            {
                Rewrite(reference, names);
            }

            // The elements of pipes and volumes that were read are brought up to date afterwards.
            var isServed = reference.Holder.Name is "Pipe" or "SurfVolume" or "CgPoint"
                && !draft.UnreadIndices.Contains(reference.Holder.Index);
            if (isDisturbed && !isServed)
            {
                var happening = names.Count < handles.Length ? "No longer name an erased object" : "Name an object that has changed";
                draft.Notes.Add(happening, reference.Holder);
            }
        }
    }

    private static Reference? Of(Element element, string attribute) => attribute switch
    {
        "pntRef" => new(element, attribute, "CgPoint", IsList: false),
        "cgPointRefs" => new(element, attribute, "CgPoint", IsList: true),
        "alignRef" or "alignmentRef" or "stationAlignmentRef" => new(element, attribute, "Alignment", IsList: false),
        "alignmentRefs" => new(element, attribute, "Alignment", IsList: true),
        "surfBase" or "surfCompare" or "surfaceRef" => new(element, attribute, "Surface", IsList: false),
        "surfaceRefs" => new(element, attribute, "Surface", IsList: true),
        "planFeatureRef" => new(element, attribute, "PlanFeature", IsList: false),
        "parcelRef" or "pclRef" => new(element, attribute, "Parcel", IsList: attribute == "pclRef" && element.Name != "Parcel"),
        "refStart" or "refEnd" => new(element, attribute, "Struct", IsList: false),
        _ => null,
    };

    // Some programs repeat the names of structures from one network to the next.
    private static int NetworkOf(Element part, string kind) => kind == "Struct" ? part.Parent?.Parent?.Index ?? 0 : 0;

    // An erased structure may have stayed as a loose end.
    private static string? NameNow(Draft draft, long handle) => draft.ElementOf(handle)?.Label()
        ?? (draft.CopyOf(draft.Originals[handle]) is { IsPresent: true } left ? left.Label() : null);

    private static void Rewrite(Reference reference, List<string> names)
    {
        var value = string.Join(' ', names);
        if (reference.Attribute is null)
        {
            reference.Holder.Retext(value);
            return;
        }

        if (reference.Holder.Name == "CgPoint" && NamedPoints.IsMention(reference.Holder) && reference.Holder["name"] is not null)
        {
            reference.Holder["name"] = value;
        }

        reference.Holder[reference.Attribute] = names.Count > 0 || reference.IsList ? value : null;
    }

    /// <summary>Leaves what named a moved or erased point where it was. False if the reference is to stay.</summary>
    private static bool Settle(Draft draft, Element holder, long point)
    {
        if (holder.Name == "CgPoint" && NamedPoints.IsMention(holder))
        {
            var isErased = draft.ElementOf(point) is null;
            if (isErased)
            {
                holder.Remove();
            }

            return isErased;
        }

        if (WithoutCoordinates.Contains(holder.Name))
        {
            return false;
        }

        if (!holder.HasText && !draft.Source.Points.IsAmbiguous(holder["pntRef"]!))
        {
            holder.Retext(Numbers.Format(draft.Source.Points.Locate(draft.Originals[point])));
        }

        holder["pntRef"] = null;
        draft.Notes.Add("Named a point that was moved or erased, and now give its old coordinates", holder);
        return true;
    }
}
