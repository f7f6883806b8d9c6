using CadBridge.Modeling;
using Rhino.DocObjects;
using Rhino.FileIO;

namespace CadBridge.Headless;

/// <summary>The file's linetypes and hatch patterns, and those that imports brought. A new entry takes the next index.</summary>
internal sealed class PatternStore(HeadlessModel model) : IFileTable
{
    private readonly List<Linetype> linetypes = [];
    private readonly List<HatchPattern> hatches = [];

    public IReadOnlyList<Linetype> Linetypes => [.. model.Original.AllLinetypes, .. linetypes];

    public IReadOnlyList<HatchPattern> Hatches => [.. model.Original.AllHatchPatterns, .. hatches];

    /// <summary>Its name and id must be free.</summary>
    public int Add(Linetype linetype) => model.Original.AllLinetypes.Count + Append(linetypes, linetype, EditKind.AddLinetype);

    /// <summary>Its name and id must be free.</summary>
    public int Add(HatchPattern pattern) => model.Original.AllHatchPatterns.Count + Append(hatches, pattern, EditKind.AddHatchPattern);

    public void WriteTo(File3dm file)
    {
        linetypes.ForEach(file.AllLinetypes.Add);
        hatches.ForEach(file.AllHatchPatterns.Add);
    }

    private int Append<T>(List<T> table, T item, EditKind kind)
        where T : ModelComponent
    {
        model.Log.Apply(
            () => table.Add(item), () => table.RemoveAt(table.Count - 1), log => log.Begin(kind).Stored(item), (table, table.Count));
        return table.Count - 1;
    }
}
