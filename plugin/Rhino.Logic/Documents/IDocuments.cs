namespace CadBridge.Live;

/// <param name="Path">Empty for a document that was never saved.</param>
public sealed record OpenDocument(uint Serial, string Path, bool Modified);

/// <summary>Rhino's open documents and their files.</summary>
public interface IDocuments
{
    /// <summary>On Windows a document replaces the last one. On macOS each has its window.</summary>
    bool HoldsOnlyOne { get; }

    OpenDocument? Active { get; }

    IEnumerable<OpenDocument> All { get; }

    void SetModified(uint serial, bool modified);

    /// <summary>Reads nothing if a document has that path already. Also false when Rhino opened the file under another spelling.</summary>
    bool Open(string path);

    /// <param name="rename">Asks that the document then live at the path. Rhino may not follow.</param>
    bool Write(uint serial, string path, bool rename);

    bool WriteEmptyModel(string path);
}
