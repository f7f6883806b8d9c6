namespace CadBridge.LandXml;

/// <summary>Inverts, sumps and cover.</summary>
public static class PipeLevels
{
    public static double? LowestInvert(ItemStore store, long structure) => store.Referring<PipeItem>(structure)
        .Min(pipe => (double?)((pipe.StartStructure == structure ? pipe.Start : pipe.End).Z - pipe.HalfHeight));

    /// <summary>Changes a pipe, and with it the sumps that are set by depth at either end.</summary>
    public static void Put(SiteDrawing drawing, PipeItem pipe)
    {
        var before = drawing.Store.Get<PipeItem>(pipe.Handle);
        drawing.Put(pipe);
        long[] ends = [before.StartStructure, before.EndStructure, pipe.StartStructure, pipe.EndStructure];
        foreach (var structure in ends.Distinct().Select(drawing.Store.Find).OfType<StructureItem>())
        {
            if (Levelled(drawing, structure) is var levelled && levelled != structure)
            {
                drawing.Put(levelled);
            }
        }
    }

    /// <summary>Changes a structure. If it moves, the ends of its pipes go with it.</summary>
    public static void Put(SiteDrawing drawing, StructureItem structure)
    {
        var hasMoved = drawing.Store.Get<StructureItem>(structure.Handle).Centre != structure.Centre;
        drawing.Put(Levelled(drawing, structure));
        foreach (var pipe in drawing.Store.Referring<PipeItem>(structure.Handle).Where(_ => hasMoved))
        {
            drawing.Put(pipe.StartStructure == structure.Handle
                ? pipe with { Start = structure.Centre.At(pipe.Start.Z) }
                : pipe with { End = structure.Centre.At(pipe.End.Z) });
        }
    }

    /// <summary>From the top of the pipe to the ground, at both ends and at each edge between.</summary>
    public static List<double> Covers(PipeItem pipe, double outerHeight, Tin ground)
    {
        var plan = new Chain([Segments.Line(pipe.Start.Plan, pipe.End.Plan)]);
        var samples = ground.Sample(plan);
        var isCovered = samples.Length > 1 && samples[0].Station < 1e-6 && samples[^1].Station > plan.Length - 1e-6
            && !samples.SkipLast(1).Any(sample => sample.GapAfter);
        GeometryException.Unless(isCovered, $"Part of \"{pipe.Name}\" lies outside its reference surface.");
        var slope = (pipe.End.Z - pipe.Start.Z) / plan.Length;
        return [.. samples.Select(sample => sample.Elevation - (pipe.Start.Z + (slope * sample.Station) + (outerHeight / 2)))];
    }

    private static StructureItem Levelled(SiteDrawing drawing, StructureItem structure)
    {
        var ground = structure is { RimFollowsSurface: true, ReferenceSurface: not 0 }
            ? drawing.Settled<SurfaceItem>(structure.ReferenceSurface).Tin.ElevationAt(structure.Centre)
            : null;
        return structure with
        {
            Rim = ground ?? structure.Rim,
            Sump = structure.SumpDepth is { } depth ? LowestInvert(drawing.Store, structure.Handle) - depth : structure.Sump,
        };
    }
}
