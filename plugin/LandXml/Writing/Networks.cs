using CadBridge.LandXml.Reading;
using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Writing;

/// <summary>Ties pipes to structures. A pipe's ends are its structures' centres, and its levels are their Invert elements.</summary>
internal sealed class Networks
{
    private readonly Draft draft;
    private readonly Dictionary<long, Found> found;
    private readonly FreeNumbers looseNumbers;

    private Networks(Draft draft)
    {
        this.draft = draft;
        found = draft.Source.Found.Where(each => each.Item is PipeItem).ToDictionary(each => each.Item.Handle);
        var names = draft.Root.All("PipeNetworks").SelectMany(list => list.AndDescendants())
            .SelectMany(part => new[] { part["name"], part["refStart"], part["refEnd"] }).ToHashSet();
        looseNumbers = new(number => names.Contains(LooseName(number)));
    }

    public static void Update(Draft draft)
    {
        if (draft.Root.First("PipeNetworks") is null)
        {
            return;
        }

        var networks = new Networks(draft);
        foreach (var erased in networks.found.Values.Where(each => draft.ElementOf(each.Item.Handle) is not { Index: >= 0 }))
        {
            networks.OldInverts(erased.Item.Handle).ToList().ForEach(invert => invert?.Remove());
        }

        foreach (var (pipe, element) in draft.Written<PipeItem>().ToList())
        {
            networks.Connect(pipe, element);
        }

        draft.Root.All("PipeNetworks", "PipeNetwork").ToList().ForEach(RemoveUnused);
        if (draft.Root.AndDescendants().Any(element => element.Index < 0 && element["diameter"] is not null))
        {
            draft.CopyOf(draft.Source.Units.System)["diameterUnit"] ??= draft.Source.Units.DiameterUnit;
        }
    }

    /// <summary>Keeps the place of an erased structure that an unread pipe ends at. False for any other element.</summary>
    public static bool LeaveAsLooseEnd(Draft draft, long handle, Element element)
    {
        if (element.Name != "Struct" || !draft.Originals.TryGetValue(handle, out var original)
            || !draft.UnreadPipeEnds.Contains((original.Parent!.Parent!, original.Label())))
        {
            return false;
        }

        element["desc"] = PipeReader.LooseEnd;
        return true;
    }

    private static string LooseName(uint number) => FormattableString.Invariant($"NullStruct{number}");

    private static double InvertOf(PipeItem pipe, int end) => Math.Round((end == 0 ? pipe.Start : pipe.End).Z - pipe.HalfHeight, 10);

    private static SpacePoint OwnEnd(PipeItem pipe, int end) => (end == 0 ? pipe.Start : pipe.End).Plan.At(InvertOf(pipe, end));

    private static string FlowAt(PipeItem pipe, int end)
    {
        var isForward = pipe.Flow == Flow.StartToEnd || (pipe.Flow == Flow.BySlope && !(pipe.Start.Z < pipe.End.Z));
        return pipe.Flow == Flow.Both ? "both" : isForward == (end == 0) ? "out" : "in";
    }

    // The schema has no place for a structure without a pipe, so a new one is stored whole. One that the file had stays in it.
    private static void RemoveUnused(Element network)
    {
        var used = network.All("Pipes", "Pipe").SelectMany(pipe => new[] { pipe["refStart"], pipe["refEnd"] }).ToHashSet();
        foreach (var structure in network.All("Structs", "Struct").Where(structure => !used.Contains(structure.Label())))
        {
            if (structure.Index < 0 || (PipeReader.IsLooseEnd(structure) && structure.Slots.Any(child => child.IsRemoved)))
            {
                structure.Remove();
            }
        }

        var parts = network.Slots.SelectMany(list => list.Slots).Where(part => part.Name is "Struct" or "Pipe").ToList();
        if (parts.All(part => part.IsRemoved) && (network.Index < 0 || parts.Count > 0))
        {
            network.Remove();
        }
    }

    private IEnumerable<Element?> OldInverts(long pipe) => found[pipe].Basis.Select(structure =>
        PipeReader.InvertOf(structure, found[pipe].Element!.Label()) is { } invert ? draft.CopyOf(invert) : null);

    private void Connect(PipeItem pipe, Element element)
    {
        var old = element.Index < 0 ? null : (PipeItem)draft.Before[pipe.Handle];
        Element?[] inverts = old is null ? [null, null] : [.. OldInverts(pipe.Handle)];
        var (ends, isMoved) = (new SpacePoint[2], old is null);
        for (var end = 0; end < 2; end++)
        {
            var (structure, place) = StructureAt(pipe, element, end);
            element[end == 0 ? "refStart" : "refEnd"] = structure.Label();
            SetInvert(structure, inverts[end], pipe, old, end, element.Label());
            ends[end] = place.At(InvertOf(pipe, end));
            if (old is not null && !OwnEnd(old, end).Equals(OwnEnd(pipe, end)) && PipeReader.OwnEndProperty(element, end) is { } own)
            {
                own["value"] = Numbers.Format(OwnEnd(pipe, end));
            }

            isMoved = isMoved || !ends[end].Equals(OldCentre(pipe, end).At(InvertOf(old!, end)));
        }

        if (isMoved)
        {
            var length = ends[0].DistanceTo(ends[1]);
            element["length"] = double.IsFinite(length) ? Numbers.Format(length) : null;
            element["slope"] = null;
            if (element.First("PipeFlow") is { } flow)
            {
                draft.Notes.Add(Notes.Outdated, flow);
            }
        }
    }

    private PlanPoint OldCentre(PipeItem pipe, int end) => draft.Source.Points.Locate(found[pipe.Handle].Basis[end].First("Center")!).Plan;

    private (Element Structure, PlanPoint Centre) StructureAt(PipeItem pipe, Element element, int end)
    {
        var (handle, place) = end == 0 ? (pipe.StartStructure, pipe.Start.Plan) : (pipe.EndStructure, pipe.End.Plan);
        var isLoop = end == 1 && handle == pipe.StartStructure && !ReferenceEquals(pipe, draft.Before.GetValueOrDefault(pipe.Handle));
        if (!isLoop && draft.ElementOf(handle) is { } joined
            && draft.After[handle] is StructureItem structure && structure.Owner == pipe.Owner)
        {
            return (joined, structure.Centre);
        }

        var network = element.Parent!.Parent!;
        var former = element.Index < 0 ? null : draft.CopyOf(found[pipe.Handle].Basis[end]);
        if (former is { IsPresent: true } && PipeReader.IsLooseEnd(former)
            && former.Parent!.Parent == network && OldCentre(pipe, end) == place)
        {
            return (former, place);
        }

        var loose = new Element("Struct").With("name", LooseName(looseNumbers.Next())).With("desc", PipeReader.LooseEnd)
            .With([GeometryMarkup.Point("Center", place), new("Connection")]);
        return (draft.List(network, "Structs").Append(loose), place);
    }

    private static void SetInvert(Element structure, Element? invert, PipeItem pipe, PipeItem? old, int end, string name)
    {
        var level = InvertOf(pipe, end);
        if (invert?.Parent != structure || (double.IsNaN(level) && !double.IsNaN(InvertOf(old!, end))))
        {
            invert?.Remove();
            if (double.IsFinite(level))
            {
                structure.Append(new Element("Invert").With("elev", level).With("flowDir", FlowAt(pipe, end)).With("refPipe", name));
            }

            return;
        }

        invert["refPipe"] = name;
        if (!level.Equals(InvertOf(old!, end)))
        {
            invert["elev"] = Numbers.Format(level);
        }

        if (pipe.Flow != old!.Flow || FlowAt(pipe, end) != FlowAt(old, end))
        {
            invert["flowDir"] = FlowAt(pipe, end);
        }
    }
}
