using CadBridge.Core;

namespace CadBridge.Modeling;

/// <summary>The parts that a file or a section goes on without: those that are damaged or fail, and those that only Rhino can do.</summary>
internal sealed class Omissions
{
    private const int MaxReasonsNamed = 5;

    private readonly HashSet<ModelPart> done = [];
    private readonly Dictionary<ModelPart, CadException> failed = [];

    /// <summary>The objects of which some part is done.</summary>
    public HashSet<ModelObject> Covered => [.. done.Select(part => part.Owner)];

    /// <summary>A refusal that names the first part left out, for when nothing else is left. Null if none is.</summary>
    public CadException? Refusal => failed.Select(entry => entry.Value.At(entry.Key.ToString())).FirstOrDefault();

    /// <summary>Names some things under each of their reasons, for a refusal.</summary>
    public static string Summary(IEnumerable<(string Thing, string Reason)> entries) => string.Join(
        ' ',
        entries.GroupBy(entry => entry.Reason).Take(MaxReasonsNamed)
            .Select(alike => $"{alike.First().Thing}{(alike.Count() > 1 ? $" and {alike.Count() - 1} more" : "")}: {alike.Key}"));

    /// <summary>False, and the part is noted, if it is damaged or the work fails on its geometry.</summary>
    public bool Try(ModelPart part, Action work)
    {
        if (part.Defect is { } defect)
        {
            failed.TryAdd(part, new(Codes.GeometryFailed, defect));
            return false;
        }

        try
        {
            work();
            done.Add(part);
            return true;
        }
        catch (CadException failure) when (failure.Code is Codes.GeometryFailed or Codes.NeedsLive)
        {
            failed.TryAdd(part, failure);
            return false;
        }
    }

    /// <summary>The results for the parts that give one, each worked out as it is asked for.</summary>
    public IEnumerable<T> Map<T>(IEnumerable<ModelPart> parts, Func<ModelPart, T> work) => parts.SelectMany(part =>
    {
        T[] result = [];
        Try(part, () => result = [work(part)]);
        return result;
    });

    /// <summary>A sound object that Rhino would cover is left out only if the caller says <c>partial</c>, as in an import.</summary>
    public void RequireNoneNeedsRhino(string verb)
    {
        var parts = failed.Where(entry => entry.Value.Code == Codes.NeedsLive).ToList();
        if (parts.Count > 0)
        {
            throw new CadException(
                Codes.NeedsLive,
                $"The headless host cannot {verb} {parts.Count} thing(s). "
                + Summary(parts.Select(entry => (entry.Key.ToString(), entry.Value.Message)))
                + (done.Count > 0 ? $" Or set partial to {verb} the rest and list what is left out." : ""));
        }
    }

    /// <summary>One for each object that is not wholly done.</summary>
    public List<LeftOut> Entries()
    {
        var covered = failed.Count > 0 ? Covered : [];
        return [.. failed.GroupBy(entry => entry.Key.Owner, entry => LeftOut.Of(entry.Key, entry.Value.Message))
            .Select(entries => PartWork.Merge([.. entries], partly: covered.Contains(entries.Key))!)];
    }
}
