using CadBridge.Modeling;
using Rhino.DocObjects;

namespace CadBridge.Headless;

/// <summary>
/// Copies the materials, linetypes and hatch patterns that imported objects and layers use, and gives their new indexes.
/// A negative index means none, or one of Rhino's own, and stays.
/// </summary>
/// <param name="mentions">Learns which textures and pictures the materials need.</param>
internal sealed class LookMerge(HeadlessModel source, HeadlessModel target, Mentions mentions)
{
    private const int None = -1;

    private readonly Dictionary<int, int> materials = [];
    private readonly Dictionary<int, int> linetypes = [];
    private readonly Dictionary<int, int> hatches = [];

    public int Material(int index) => Once(materials, index, source.Original.AllMaterials.FindIndex, material =>
    {
        mentions.Read(material, mayNameFiles: true);
        return target.Tables.AddMaterial(new(material) { Id = Guid.NewGuid() });
    });

    public int Linetype(int index) => Once(linetypes, index, source.Original.AllLinetypes.FindIndex, linetype =>
        Join(linetype, target.Patterns.Linetypes, Dashes, name => target.Patterns.Add(Renamed(linetype, name))));

    public int HatchPattern(int index) => Once(hatches, index, source.Original.AllHatchPatterns.FindIndex, pattern =>
        Join(pattern, target.Patterns.Hatches, Lines, name => target.Patterns.Add(Renamed(pattern, name))));

    /// <summary>Null for none.</summary>
    public SectionStyle? Section(SectionStyle? style)
    {
        if (style is not null)
        {
            style.HatchIndex = HatchPattern(style.HatchIndex);
        }

        return style;
    }

    private static int Once<T>(Dictionary<int, int> done, int index, Func<int, T?> find, Func<T, int> copy) =>
        index < 0 ? index
        : done.TryGetValue(index, out var known) ? known
        : done[index] = find(index) is { } entry ? copy(entry) : None;

    // A name such as Hidden is in most files, and need not mean the same pattern in two of them.
    private static int Join<T>(T entry, IReadOnlyList<T> known, Func<T, IEnumerable<double>> numbers, Func<string, int> add)
        where T : ModelComponent
    {
        var name = StoredText.NameOf(entry) is { Length: > 0 } own ? own : "Pattern";
        bool IsTwin(T other) =>
            StoredText.NameOf(other).StartsWith(name, StringComparison.OrdinalIgnoreCase)
            && StoredText.NameOf(other)[name.Length..].All(letter => letter == ' ' || char.IsAsciiDigit(letter))
            && numbers(other).SequenceEqual(numbers(entry));
        return known.ToList().FindIndex(IsTwin) is >= 0 and var twin
            ? twin
            : add(new FreeNames(known.Select(StoredText.NameOf)).Take(name));
    }

    private static T Renamed<T>(T entry, string name)
        where T : ModelComponent
    {
        var copy = ObjectArchive.Copy(entry);
        (copy.Id, copy.Name) = (Guid.NewGuid(), name);
        return copy;
    }

    private static IEnumerable<double> Dashes(Linetype linetype) => Enumerable.Range(0, linetype.SegmentCount)
        .Select(index =>
        {
            linetype.GetSegment(index, out var length, out var isSolid);
            return isSolid ? length : -length;
        })
        .Concat([linetype.Width, (int)linetype.WidthUnits]);

    private static IEnumerable<double> Lines(HatchPattern pattern) => pattern.HatchLines
        .SelectMany(line => (double[])[line.Angle, line.BasePoint.X, line.BasePoint.Y, line.Offset.X, line.Offset.Y, .. line.GetDashes])
        .Prepend((int)pattern.FillType);
}
