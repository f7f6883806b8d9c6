using CadBridge.Core;

namespace CadBridge.Modeling;

/// <summary>Changes a 3dm file of version 5 or later chunk by chunk, where Rhino's API cannot reach.</summary>
internal static class ArchiveEditor
{
    private const int SignatureBytes = 32;
    private const uint EndOfTable = 0xFFFFFFFF;

    /// <param name="rebuild">Gives the records that a table is to hold, or null to leave it. A plug-in's table with none goes.</param>
    public static void Rewrite(string path, Func<ArchiveChunks, Chunk, IReadOnlyList<byte[]>?> rebuild)
    {
        using var scratch = new ScratchFolder();
        using var file = File.Open(path, FileMode.Open, FileAccess.ReadWrite);
        using var edited = File.Create(scratch.PathOf("edited.3dm"));
        var archive = new ArchiveChunks(file);
        edited.Write(archive.BytesAt(0, SignatureBytes));
        foreach (var table in archive.Tables)
        {
            if (rebuild(archive, table) is not { } records)
            {
                archive.CopyTo(edited, table);
            }
            else if (records.Count > 0 || table.Code != ArchiveChunks.PlugInTable)
            {
                WriteTable(edited, table.Code, records);
            }
        }

        // The last chunk holds the length of the file, itself included.
        edited.Write(Header(ArchiveChunks.EndOfFile, sizeof(long)));
        edited.Write(BitConverter.GetBytes(edited.Position + sizeof(long)));
        (file.Position, edited.Position) = (0, 0);
        edited.CopyTo(file);
        file.SetLength(edited.Length);
    }

    public static byte[] Header(uint code, long length) => [.. BitConverter.GetBytes(code), .. BitConverter.GetBytes(length)];

    private static void WriteTable(Stream output, uint code, IReadOnlyList<byte[]> records)
    {
        var end = Header(EndOfTable, 0);
        output.Write(Header(code, records.Sum(record => record.LongLength) + end.Length));
        foreach (var part in records.Append(end))
        {
            output.Write(part);
        }
    }
}
