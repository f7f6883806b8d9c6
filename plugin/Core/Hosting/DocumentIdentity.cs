namespace CadBridge.Core;

/// <param name="DatabaseFilename">The full path, or empty before the first save.</param>
/// <param name="FingerprintGuid">The drawing's fingerprint in Civil 3D. In Rhino, an id that lasts while the document is open.</param>
public sealed record DocumentIdentity(string DatabaseFilename, Guid FingerprintGuid)
{
    public override string ToString() =>
        $"{(DatabaseFilename.Length == 0 ? "an unsaved document" : $"\"{DatabaseFilename}\"")} ({FingerprintGuid})";
}
