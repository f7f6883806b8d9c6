using CadBridge.LandXml.Reading;
using CadBridge.LandXml.Storing;
using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Writing;

/// <summary>Removes, changes, moves and adds the element of each item.</summary>
internal sealed class ItemEdits(Draft draft)
{
    private readonly ItemMarkup before = new(draft.Source.Units, draft.Before);
    private readonly ItemMarkup after = new(draft.Source.Units, draft.After);
    private readonly HashSet<(long Group, double Station)> stations = [];

    public void Apply(IReadOnlySet<long> unwritable)
    {
        foreach (var item in Ownership.OwnersFirst([.. draft.After.Values]))
        {
            var old = draft.Before.GetValueOrDefault(item.Handle);
            var isWritten = !unwritable.Contains(item.Handle) && (IsUntouched(item, old) || Write(item, old));
            if (!isWritten)
            {
                Erase(item.Handle);
            }
        }

        foreach (var handle in draft.Originals.Keys.Where(handle => !draft.After.ContainsKey(handle)))
        {
            Erase(handle);
        }

        // A file may leave the start unstated until something is stationed from it.
        foreach (var alignment in draft.After.Values.OfType<AlignmentItem>())
        {
            if (draft.ElementOf(alignment.Handle) is { } element && element["staStart"] is null
                && element.Children.Any(child => child.Index < 0 && AlignmentReader.IsStationed(child)))
            {
                element["staStart"] = Numbers.Format(alignment.StartStation);
            }
        }
    }

    private static bool AreEqual(Tin first, Tin second) =>
        first.Points.AsSpan().SequenceEqual(second.Points.AsSpan()) && first.Corners.AsSpan().SequenceEqual(second.Corners.AsSpan());

    // A feature line names its site.
    private bool IsUntouched(Item item, Item? old)
    {
        var isUntouched = ReferenceEquals(item, old) && draft.Originals.ContainsKey(item.Handle) && (item is not FeatureLineItem line
            || draft.Before.GetValueOrDefault(line.Site)?.Name == draft.After.GetValueOrDefault(line.Site)?.Name);
        if (isUntouched && item is SampleLineItem sample)
        {
            stations.Add((sample.Owner, sample.Station));
        }

        return isUntouched;
    }

    private bool Write(Item item, Item? old)
    {
        var original = draft.Originals.GetValueOrDefault(item.Handle);
        if (item is SurfaceItem surface && old is SurfaceItem { Tin: var tin } && AreEqual(tin, surface.Tin))
        {
            item = surface with { Tin = tin };
        }

        if (MarkupOf(item, original) is not { } markup || (item is SampleLineItem line && !stations.Add((line.Owner, line.Station))))
        {
            return false;
        }

        var isInPlace = original?.Name == markup.Name && item.Owner == old!.Owner;
        var parent = isInPlace ? null : ParentFor(item);
        if (!isInPlace && parent is null)
        {
            return false;
        }

        if (original?.Name != markup.Name)
        {
            Erase(item.Handle);
            draft.Place(item.Handle, markup, parent!);
            return true;
        }

        Change(item.Handle, draft.CopyOf(original), before.Of(old!, original, original.Parent)!, markup);
        if (parent is not null)
        {
            draft.Move(item.Handle, parent);
        }

        return true;
    }

    private void Change(long handle, Element element, Element was, Element markup)
    {
        var isReshaped = !Patch.HaveSameShape(was, markup) || was["staStart"] != markup["staStart"];
        if (isReshaped && PiReader.Defines(element))
        {
            // The PIs are about to go, so all that they said is new to the element.
            element.All("CoordGeom").Concat(was.All("CoordGeom")).ToList().ForEach(geometry => geometry.Remove());
            was["staStart"] = null;
        }

        new Patch(draft.Notes).Apply(element, was, markup);
        if (isReshaped)
        {
            draft.Reshaped.Add(handle);
            Outdate(element);
        }
    }

    private Element? MarkupOf(Item item, Element? original)
    {
        try
        {
            // Only a placeholder in the file has no points. One that had some and lost them cannot be written.
            var isEmptied = item is SectionItem { Points.Length: 0 } or ProfileItem { Pvis.Length: 0 }
                && draft.Before.GetValueOrDefault(item.Handle) is SectionItem { Points.Length: > 0 } or ProfileItem { Pvis.Length: > 0 };
            var stays = original is not null && item.Owner == draft.Before[item.Handle].Owner;
            var list = stays || item is not (PipeItem or StructureItem) ? original?.Parent : ParentFor(item);
            return isEmptied ? null : after.Of(item, original, list);
        }
        catch (Exception error) when (error is GeometryException or BadContentException)
        {
            return null;
        }
    }

    private Element? ParentFor(Item item) => (item, draft.ElementOf(item.Owner)) switch
    {
        (PointItem, _) => draft.PointList(),
        (PointGroupItem or SiteItem, _) => draft.Root,
        (SurfaceItem, _) => draft.List(draft.Root, "Surfaces"),
        (VolumeSurfaceItem, _) => Volumes.ListFor(draft),
        (AlignmentItem, _) => draft.List(draft.Root, "Alignments"),
        (FeatureLineItem, _) => draft.List(draft.Root, "PlanFeatures", list => list.Label() == ""),
        (NetworkItem, _) => draft.List(draft.Root, "PipeNetworks"),
        (ProfileItem, { Name: "Alignment" } alignment) => draft.List(alignment, "Profile"),
        (StructureItem, { Name: "PipeNetwork" } network) => draft.List(network, "Structs"),
        (PipeItem, { Name: "PipeNetwork" } network) => draft.List(network, "Pipes"),
        (SampleGroupItem, { Name: "Alignment" }) or (SampleLineItem, { Name: "CrossSects" }) or (SectionItem, { Name: "CrossSect" })
            or (ParcelItem, { Name: "Parcels" }) => draft.ElementOf(item.Owner),
        _ => null,
    };

    private void Erase(long handle)
    {
        if (draft.ElementOf(handle) is not { } element)
        {
            return;
        }

        draft.Disown(handle);
        if (!Groups.Dissolve(element) && !Networks.LeaveAsLooseEnd(draft, handle, element))
        {
            element.Remove();
        }

        if (element.Name is "CrossSectSurf" or "ProfAlign")
        {
            Outdate(element);
        }
    }

    /// <summary>Deals with what the file says about an element's old geometry, beyond what its item holds.</summary>
    private void Outdate(Element element)
    {
        switch (element.Name)
        {
            case "Surface":
                element.First("Definition")!["surfType"] = "TIN";
                element.Children.Where(child => child.Name is "SourceData" or "Watersheds").ToList().ForEach(child => child.Remove());
                if (element.First("Definition")!.Mesh!.InvisibleFaces > 0)
                {
                    draft.Notes.Add("Written without the invisible faces that they had", element);
                }

                break;
            case "CrossSectSurf":
                Patch.DropFigures(element.Parent!);
                break;
            case "Alignment":
                element.First("Start")?.Remove();
                element.First("AlignPIs")?.Remove();
                Keep(element, "Superelevation", "Cant", "DesignCrossSectSurf");
                break;
            case "ProfAlign":
                // A corridor's elevations are relative to its profile.
                Keep(element.Parent!.Parent!, "DesignCrossSectSurf");
                break;
            default:
                Keep(element, "DesignCrossSectSurf", "PipeFlow", "StructFlow", "VolumeGeom", "Parcels", "Exclusions", "Location");
                if (element.Name == "Parcel" && element.First("Center") is { } label)
                {
                    draft.Notes.Add(Notes.Outdated, label);
                }

                break;
        }
    }

    private void Keep(Element scope, params string[] names)
    {
        foreach (var element in scope.AndDescendants().Where(element => names.Contains(element.Name)))
        {
            draft.Notes.Add(Notes.Outdated, element);
        }
    }
}
