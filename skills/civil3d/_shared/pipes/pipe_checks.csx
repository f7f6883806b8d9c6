// A gravity pipe in the direction of flow. From and To are structure handles, or null at a loose end.
record GravityPipe(string Name, string From, string To, double FromInvert, double ToInvert, double Length,
    double Diameter, double? Cover);

IEnumerable<(string pipe, string problem, double? value)> PipeFindings(
    List<GravityPipe> pipes, double minimumSlopePercent, double maximumSlopePercent, double minimumCover)
{
    var arriving = pipes.Where(pipe => pipe.To != null).ToLookup(pipe => pipe.To);
    foreach (var pipe in pipes)
    {
        if (pipe.From == null) yield return (pipe.Name, "no upstream structure", null);
        if (pipe.To == null) yield return (pipe.Name, "no downstream structure", null);
        if (pipe.Cover < minimumCover - 1e-6) yield return (pipe.Name, "too little cover", pipe.Cover);

        var slope = 100 * (pipe.FromInvert - pipe.ToInvert) / pipe.Length;
        if (pipe.Length < 1e-6) yield return (pipe.Name, "no length in plan", null);
        else if (slope < -1e-6) yield return (pipe.Name, "rises in the direction of flow", slope);
        else if (slope < minimumSlopePercent - 1e-6) yield return (pipe.Name, "too flat", slope);
        else if (slope > maximumSlopePercent + 1e-6) yield return (pipe.Name, "too steep", slope);

        foreach (var inlet in arriving[pipe.From])
        {
            if (pipe.FromInvert > inlet.ToInvert + 0.001)
                yield return (pipe.Name, $"leaves above the invert of {inlet.Name}", pipe.FromInvert - inlet.ToInvert);
            if (pipe.Diameter < inlet.Diameter - 0.001)
                yield return (pipe.Name, $"is smaller than {inlet.Name} upstream", pipe.Diameter);
        }
    }
}
