namespace CadBridge.Live;

/// <summary>What Rhino has reported about a document since a transaction began.</summary>
public interface IDocumentWatch
{
    bool SawChange { get; }

    /// <summary>What still differs from the start, in words, or null.</summary>
    string? Difference();

    /// <summary>Puts back the "unsaved changes" flag, which an undo leaves set.</summary>
    void RestoreModifiedFlag();
}
