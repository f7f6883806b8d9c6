using System.Text.Json.Serialization;

namespace CadBridge.Core;

/// <param name="DatabaseFilename">The full path, or empty before the first save.</param>
/// <param name="FingerprintGuid">The file's own fingerprint, or where it has none an id that lasts while it is open.</param>
public sealed record DocumentIdentity(string DatabaseFilename, Guid FingerprintGuid)
{
    /// <summary>A second path by which a caller may name it, or empty. It changes with each autosave, so equality ignores it.</summary>
    [JsonIgnore]
    public string OtherPath { get; init; } = "";

    public bool Equals(DocumentIdentity? other) => DatabaseFilename == other?.DatabaseFilename && FingerprintGuid == other.FingerprintGuid;

    public override int GetHashCode() => HashCode.Combine(DatabaseFilename, FingerprintGuid);

    public override string ToString() =>
        $"{(DatabaseFilename.Length == 0 ? "an unsaved document" : $"\"{DatabaseFilename}\"")} ({FingerprintGuid})";
}
