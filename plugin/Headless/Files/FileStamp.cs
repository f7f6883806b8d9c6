using System.Security.Cryptography;
using CadBridge.Core;

namespace CadBridge.Headless;

/// <summary>
/// What a file held when we last read or wrote it. Times and sizes can stay the same through a change, so this is a hash.
/// </summary>
internal sealed record FileStamp(string Path, string? Sha256)
{
    public bool Exists => Sha256 is not null;

    public static FileStamp Of(string path)
    {
        if (!File.Exists(path))
        {
            return new(path, null);
        }

        using var stream = File.OpenRead(path);
        return new(path, Convert.ToHexString(SHA256.HashData(stream)));
    }

    /// <summary>A file that has gone does not count as changed, since saving over it loses nothing.</summary>
    public void RequireUnchanged()
    {
        if (Of(Path) is { Exists: true } now && now != this)
        {
            throw new CadException(
                Codes.FileChanged,
                $"\"{Path}\" changed on disk after it was opened, and saving would lose that change. "
                + "Save to another path; your edits are still here.");
        }
    }
}
