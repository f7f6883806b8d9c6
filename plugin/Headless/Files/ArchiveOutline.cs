using CadBridge.Modeling;

namespace CadBridge.Headless;

/// <summary>
/// What Rhino3dm does not tell, read from the headers of a 3dm file's chunks: the current layer, and how many records
/// there are. openNURBS passes over a record that it cannot read without a word, and the next save would drop it.
/// </summary>
internal sealed record ArchiveOutline(int ObjectCount, int LayerCount, int BlockCount, Guid[] PlugIns, (int Index, Guid Id) CurrentLayer)
{
    /// <summary>Null when the chunks do not fit the file.</summary>
    public static ArchiveOutline? Read(string path)
    {
        using var stream = File.OpenRead(path);
        try
        {
            var archive = new ArchiveChunks(stream);
            int Records(uint code) => archive.Inside(code).Count(chunk => !chunk.IsShort);
            return new(
                Records(ArchiveChunks.ObjectTable) + Records(ArchiveChunks.LightTable),
                Records(ArchiveChunks.LayerTable),
                Records(ArchiveChunks.BlockTable),
                [.. archive.Tables.Select(archive.PlugInOf).OfType<Guid>()],
                CurrentLayerField.Read(archive));
        }
        catch (EndOfStreamException)
        {
            return null;
        }
    }
}
