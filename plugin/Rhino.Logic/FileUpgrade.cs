namespace CadBridge.Live;

/// <summary>Rhino saves in its own version, which loses nothing but which an older Rhino cannot open.</summary>
public sealed record FileUpgrade(string BackupPath, string Note)
{
    /// <summary>Copies a file of an older version before it is replaced. Null if it is not older.</summary>
    /// <param name="archiveVersion">As the file states it: 2 to 4, then 50, 60 and so on.</param>
    public static FileUpgrade? KeepOlderCopy(string path, int archiveVersion, int rhinoVersion)
    {
        var version = archiveVersion >= 50 ? archiveVersion / 10 : archiveVersion;
        if (version <= 0 || version >= rhinoVersion)
        {
            return null;
        }

        var backup = Enumerable.Range(1, int.MaxValue)
            .Select(number => Path.ChangeExtension(path, FormattableString.Invariant($"rhino{version}-{number}.3dmbak")))
            .First(candidate => !File.Exists(candidate));
        try
        {
            File.Copy(path, backup);
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            throw new CadException(
                Codes.BackupFailed, $"Cannot keep a copy of the older file: {error.Message} Save under another path.", error);
        }

        return new(
            backup,
            FormattableString.Invariant(
                $"Saved as Rhino {rhinoVersion}, which Rhino {version} cannot open. The backup is the older file."));
    }
}
