using CadBridge.Core;
using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Reading;

/// <summary>Reads one pipe network.</summary>
internal sealed class PipeReader(SiteReader site, Element element, NetworkItem network)
{
    /// <summary>A pipe has no coordinates of its own, so Civil 3D ends a loose one at a Struct with this description.</summary>
    public const string LooseEnd = "Dummy Null Structure for LandXML purposes";

    public const string Feature = "StructureFeature";

    private readonly ILookup<string, Element> structs = element.All("Structs", "Struct").ToLookup(Values.Label);

    public static void Read(SiteReader site)
    {
        var networks = site.Root.All("PipeNetworks", "PipeNetwork").ToList();
        var nameOf = SiteReader.Namer("Network", networks);
        foreach (var element in networks)
        {
            var network = site.Add(new NetworkItem { Name = nameOf(element), Description = element.Description() }, element);
            new PipeReader(site, element, network).ReadParts();
        }
    }

    /// <summary>Inframodel says where a pipe ends, which may be short of its structure's centre.</summary>
    public static Element? OwnEndProperty(Element pipe, int end) => pipe.Features("IM_pipe")
        .FirstOrDefault(feature => feature.Property("elevType")?.Says("value", "invert level") == true)
        ?.Property(end == 0 ? "pipeStart" : "pipeEnd");

    public static bool IsLooseEnd(Element structure) => structure.Says("desc", LooseEnd);

    /// <summary>The level of a pipe where it meets a structure.</summary>
    public static Element? InvertOf(Element structure, string pipe) =>
        structure.All("Invert").FirstOrDefault(end => end["refPipe"] == pipe);

    private void ReadParts()
    {
        foreach (var structure in element.All("Structs", "Struct").Where(structure => !IsLooseEnd(structure)))
        {
            site.Try(structure, () => Structure(structure));
        }

        foreach (var pipe in element.All("Pipes", "Pipe"))
        {
            Element[] ends = [.. structs[pipe["refStart"] ?? ""].Take(1), .. structs[pipe["refEnd"] ?? ""].Take(1)];
            site.Try(pipe, () => Pipe(pipe), ends);
        }
    }

    // Civil 3D adds the network's name on export, since parts need names that are unique in the file.
    private string NameOf(Element part) => part.Label() is var name && $" ({element.Label()})" is var suffix
        && name.EndsWith(suffix, StringComparison.Ordinal) ? name[..^suffix.Length] : name;

    private PlanPoint CentreOf(Element structure) => site.Points.Locate(structure.RequiredChild("Center")).Plan;

    private StructureItem Structure(Element structure)
    {
        var sump = structure.Finite("elevSump");
        var lowestInvert = structure.All("Invert").Min(invert => invert.Finite("elev"));
        return new(CentreOf(structure), PartShapes.SectionOf(structure, site.Units))
        {
            Owner = network.Handle,
            Name = NameOf(structure),
            Description = structure.Description(),
            Rim = structure.Finite("elevRim"),
            Sump = sump,
            SumpDepth = structure.Property(Feature, "controlSumpBy") == "depth" ? lowestInvert - sump : null,
        };
    }

    private PipeItem Pipe(Element pipe)
    {
        if (pipe.First("Center") is { } centre)
        {
            throw new BadContentException(centre, $"The pipe is curved, and only straight pipes are read.");
        }

        var (from, to) = (EndOf(pipe, "refStart"), EndOf(pipe, "refEnd"));
        var (fromInvert, toInvert) = (InvertOf(from, pipe.Label()), InvertOf(to, pipe.Label()));
        var item = new PipeItem(default, default, PartShapes.SectionOf(pipe, site.Units));
        return item with
        {
            Owner = network.Handle,
            Name = NameOf(pipe),
            Description = pipe.Description(),
            Start = (OwnEnd(pipe, 0, fromInvert) ?? CentreOf(from)).At((fromInvert?.Finite("elev") ?? double.NaN) + item.HalfHeight),
            End = (OwnEnd(pipe, 1, toInvert) ?? CentreOf(to)).At((toInvert?.Finite("elev") ?? double.NaN) + item.HalfHeight),
            StartStructure = site.HandleOf(from),
            EndStructure = site.HandleOf(to),
            Flow = FlowOf(fromInvert, toInvert),
        };
    }

    // One whose level is not the invert's is out of date, or gives some other line of the pipe.
    private static PlanPoint? OwnEnd(Element pipe, int end, Element? invert) =>
        Numbers.TryParsePoint(OwnEndProperty(pipe, end)?["value"], out var point)
        && Math.Abs(point.Z - (invert?.Finite("elev") ?? double.NaN)) < 0.001
            ? point.Plan
            : null;

    private static Flow FlowOf(Element? start, Element? end)
    {
        var isForward = Says(start, "out") || Says(end, "in");
        var isBackward = Says(start, "in") || Says(end, "out");
        return Says(start, "both") || Says(end, "both") ? Flow.Both
            : isForward == isBackward ? Flow.BySlope
            : isForward ? Flow.StartToEnd : Flow.EndToStart;

        static bool Says(Element? invert, string direction) => invert?.Says("flowDir", direction) == true;
    }

    private Element EndOf(Element pipe, string attribute)
    {
        var name = pipe[attribute] ?? throw new BadContentException(pipe, $"The pipe has no {attribute}.");
        var matches = structs[name].Take(2).ToList();
        var fault = matches switch
        {
            [] => "is not in its network",
            [var only] => site.Unread.ContainsKey(only) ? "was not read" : null,
            _ => "is in its network twice",
        };
        return fault is null ? matches[0] : throw new BadContentException(pipe, $"Its structure \"{Names.Shorten(name)}\" {fault}.");
    }
}
