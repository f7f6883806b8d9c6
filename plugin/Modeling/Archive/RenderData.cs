using System.Text;
using System.Text.RegularExpressions;

namespace CadBridge.Modeling;

/// <summary>
/// The record of Rhino's render plug-in in a 3dm file: XML that defines materials and textures, then the embedded files.
/// opennurbs_extensions.cpp gives the layout.
/// </summary>
internal sealed partial record RenderData(string Xml, IReadOnlyList<Asset> Files)
{
    private const uint RecordCode = 0x20000081;
    private const int VersionWithXml = 3, VersionWithFiles = 4;

    private static readonly Guid PlugIn = new("16592D58-4A2F-401D-BF5E-3B87741C1B1B");

    private static readonly Dictionary<string, AssetKind> Sections = new()
    {
        ["material-section"] = AssetKind.RenderMaterial,
        ["texture-section"] = AssetKind.RenderTexture,
    };

    /// <summary>No content, and none of a document's settings, such as its sun or its environments.</summary>
    public static RenderData Empty { get; } =
        new("<xml><render-content-manager-document><material-section/><texture-section/></render-content-manager-document></xml>", []);

    public static bool IsIn(ArchiveChunks archive, Chunk table) => archive.PlugInOf(table) == PlugIn;

    /// <summary>Null if the file has none, or only one from before Rhino 5.</summary>
    public static RenderData? Read(ArchiveChunks archive)
    {
        var records = archive.Tables.Where(table => IsIn(archive, table)).SelectMany(archive.Inside);
        if (records.FirstOrDefault(chunk => chunk.Code == RecordCode) is not { Value: >= 2 * sizeof(int) } record)
        {
            return null;
        }

        using var input = new BinaryReader(new MemoryStream(archive.BytesAt(record.Start, (int)record.Value)));
        var version = input.ReadInt32();
        if (version is not (VersionWithXml or VersionWithFiles))
        {
            return null;
        }

        var xml = Encoding.UTF8.GetString(Exactly(input, input.ReadUInt32()));
        List<Asset> files = [];
        for (var left = version == VersionWithFiles ? input.ReadInt32() : 0; left > 0; left--)
        {
            files.Add(ReadFile(input, archive.ValueBytes));
        }

        return new(xml, files);
    }

    /// <summary>The materials and textures. Tags are counted, since old files name some in ways that an XML parser refuses.</summary>
    public IEnumerable<Asset> Contents()
    {
        const int SectionDepth = 2, ContentDepth = 3;
        var (depth, start, section) = (0, 0, "");
        foreach (Match tag in Tag().Matches(Xml))
        {
            var (closes, isEmpty) = (tag.ValueSpan[1] == '/', tag.ValueSpan[^2] == '/');
            depth -= closes ? 1 : 0;
            section = depth == SectionDepth ? tag.Groups["name"].Value : section;
            start = depth == ContentDepth && !closes ? tag.Index : start;
            if (depth == ContentDepth && (closes || isEmpty) && Sections.TryGetValue(section, out var kind))
            {
                var text = Xml[start..(tag.Index + tag.Length)];
                yield return new(new(kind, InstanceId().Match(text).Groups[1].Value.ToLowerInvariant()), Encoding.UTF8.GetBytes(text));
            }

            depth += closes || isEmpty ? 0 : 1;
        }
    }

    /// <summary>With these materials, textures and embedded files added.</summary>
    public RenderData With(IReadOnlyCollection<Asset> assets)
    {
        var xml = Xml;
        foreach (var (section, kind) in Sections)
        {
            var added = string.Concat(assets.Where(asset => asset.Name.Kind == kind).Select(asset => Encoding.UTF8.GetString(asset.Bytes)));
            xml = xml.Replace($"<{section}/>", $"<{section}></{section}>", StringComparison.Ordinal)
                .Replace($"</{section}>", $"{added}</{section}>", StringComparison.Ordinal);
        }

        return new(xml, [.. Files, .. assets.Where(asset => asset.Name.Kind == AssetKind.EmbeddedFile)]);
    }

    /// <summary>What takes the place of the records in the plug-in's table.</summary>
    public IReadOnlyList<byte[]> Replacing(ArchiveChunks archive, Chunk table)
    {
        var xml = Encoding.UTF8.GetBytes(Xml);
        List<byte[]> parts =
            [BitConverter.GetBytes(VersionWithFiles), BitConverter.GetBytes(xml.Length), xml, BitConverter.GetBytes(Files.Count)];
        foreach (var file in Files)
        {
            var path = file.Name.Key + '\0';
            parts.AddRange([BitConverter.GetBytes(path.Length), Encoding.Unicode.GetBytes(path), file.Bytes]);
        }

        var plugInId = archive.Whole(archive.Inside(table).First());
        return [plugInId, ArchiveEditor.Header(RecordCode, parts.Sum(part => part.LongLength)), .. parts];
    }

    // A path, then a compressed buffer: its length and, unless that is 0, a CRC, a flag, and the plain bytes or a chunk.
    private static Asset ReadFile(BinaryReader input, int valueBytes)
    {
        var path = Encoding.Unicode.GetString(Exactly(input, (long)input.ReadUInt32() * sizeof(char))).TrimEnd('\0');
        var start = input.BaseStream.Position;
        long length = input.ReadUInt32();
        var checksum = length == 0 ? 0 : (length << 32) | input.ReadUInt32();
        if (length > 0 && input.ReadBoolean())
        {
            _ = input.ReadUInt32();
            length = valueBytes == sizeof(long) ? input.ReadInt64() : input.ReadUInt32();
        }

        var end = input.BaseStream.Position + length;
        input.BaseStream.Position = start;
        return new(new(AssetKind.EmbeddedFile, path, checksum), Exactly(input, end - start));
    }

    private static byte[] Exactly(BinaryReader input, long count) =>
        count >= 0 && count <= input.BaseStream.Length - input.BaseStream.Position
            ? input.ReadBytes((int)count)
            : throw new EndOfStreamException();

    [GeneratedRegex(@"</?(?<name>[^\s<>/?!]+)[^<>]*>")]
    private static partial Regex Tag();

    [GeneratedRegex("instance-id=\"([^\"]*)\"")]
    private static partial Regex InstanceId();
}
