using System.Text;
using System.Text.Json;
using System.Text.RegularExpressions;
using Rhino.Runtime;

namespace CadBridge.Modeling;

/// <summary>
/// Which of some ids, and which files, are named by things as a file would store them. Decals, mappings, the materials of
/// single faces and plug-ins' data all refer by id or path, and Rhino's API shows few of those references.
/// </summary>
internal sealed partial class Mentions(IEnumerable<Guid> sought)
{
    private const int IdBytes = 16;

    private readonly HashSet<Guid> missing = [.. sought];
    private readonly StringBuilder texts = new();

    /// <summary>Looks through something, and gives the ids that it is the first to name.</summary>
    /// <param name="mayNameFiles">True for a material, as against the many attributes of objects.</param>
    public List<Guid> Read(CommonObject value, bool mayNameFiles = false)
    {
        if ((missing.Count == 0 && !mayNameFiles) || value.ToJSON(new() { RhinoVersion = 8 }) is not { } json)
        {
            return [];
        }

        using var archive = JsonDocument.Parse(json);
        return Read(archive.RootElement.GetProperty("data").GetBytesFromBase64(), mayNameFiles);
    }

    /// <summary>The assets that what was read needs, and those that they need in turn.</summary>
    public List<Asset> Needed(IReadOnlyList<Asset> assets)
    {
        List<Asset> needed = [];
        var waiting = assets.Where(asset => Guid.TryParse(asset.Name.Key, out _)).ToList();
        while (waiting.FindAll(asset => !missing.Contains(new(asset.Name.Key))) is { Count: > 0 } found)
        {
            needed.AddRange(found);
            waiting = [.. waiting.Except(found)];
            found.ForEach(asset => Read(asset.Bytes, mayNameFiles: asset.Name.Kind != AssetKind.TextureMapping));
        }

        return [.. needed, .. FilesAmong(assets.Where(asset => asset.Name.Kind == AssetKind.EmbeddedFile), asset => asset.Name.Key)];
    }

    /// <summary>Those named by their whole path or, as Rhino falls back on when a folder has moved, by their name alone.</summary>
    public IEnumerable<T> FilesAmong<T>(IEnumerable<T> files, Func<T, string> pathOf)
    {
        var text = Plain(texts.ToString());
        bool IsNamed(string path) => text.Contains(Plain(path), StringComparison.OrdinalIgnoreCase);
        foreach (var namesakes in files.GroupBy(file => '/' + Plain(pathOf(file)).Split('/')[^1]))
        {
            var exact = namesakes.Where(file => IsNamed(pathOf(file))).ToList();
            foreach (var file in exact.Count == 0 && IsNamed(namesakes.Key) ? [.. namesakes] : exact)
            {
                yield return file;
            }
        }
    }

    public static IEnumerable<Guid> IdsOf(IEnumerable<AssetName> assets) =>
        assets.Select(asset => Guid.TryParse(asset.Key, out var id) ? id : Guid.Empty).Where(id => id != Guid.Empty);

    private static string Plain(string path) => path.Replace('\\', '/');

    private List<Guid> Read(byte[] bytes, bool mayNameFiles)
    {
        List<Guid> found = [];
        for (var start = 0; start + IdBytes <= bytes.Length; start++)
        {
            if (new Guid(bytes.AsSpan(start, IdBytes)) is var id && missing.Remove(id))
            {
                found.Add(id);
            }
        }

        // XML is stored as UTF-8. A string is UTF-16, and may start at any byte.
        var xml = Encoding.UTF8.GetString(bytes);
        found.AddRange(IdInText().Matches(xml).Select(match => new Guid(match.Value)).Where(missing.Remove));
        if (mayNameFiles)
        {
            texts.Append(System.Net.WebUtility.HtmlDecode(xml)).Append(Encoding.Unicode.GetString(bytes));
            texts.Append(Encoding.Unicode.GetString(bytes.AsSpan(1)));
        }

        return found;
    }

    [GeneratedRegex("[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}")]
    private static partial Regex IdInText();
}
