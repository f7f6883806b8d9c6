using System.Security.Cryptography;

namespace CadBridge.Core;

/// <summary>
/// What a file held when we last read or wrote it. Times and sizes can stay the same through a change, so this is a hash.
/// </summary>
/// <param name="Sha256">Null when there was no file.</param>
public sealed record FileStamp(string Path, string? Sha256)
{
    public static FileStamp Of(string path)
    {
        if (!File.Exists(path))
        {
            return new(path, null);
        }

        using var stream = FilePaths.OpenShared(path);
        return new(path, Convert.ToHexString(SHA256.HashData(stream)));
    }

    /// <summary>Whether saving over the file would lose a change. One that has gone has nothing to lose.</summary>
    public bool IsOutdatedBy(FileStamp now) => now.Sha256 is not null && now.Sha256 != Sha256;
}
