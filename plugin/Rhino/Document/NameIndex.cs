namespace CadBridge.Live;

/// <summary>Every object that has borne each name during a call. Entries are never removed, so a lookup checks its candidates.</summary>
internal sealed class NameIndex
{
    private readonly Dictionary<string, HashSet<Guid>> ids = new(StringComparer.Ordinal);

    public NameIndex(IEnumerable<(Guid Id, string Name)> objects)
    {
        foreach (var (id, name) in objects)
        {
            Note(id, name);
        }
    }

    public void Note(Guid id, string name) => (ids.TryGetValue(name, out var known) ? known : ids[name] = []).Add(id);

    public IEnumerable<Guid> Candidates(string name) => ids.GetValueOrDefault(name) ?? [];
}
