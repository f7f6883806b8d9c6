namespace CadBridge.Live;

/// <summary>Rhino saves in its own version, which loses nothing but which an older Rhino cannot open.</summary>
public sealed record FileUpgrade(string BackupPath, string Note)
{
    /// <summary>Copies a file of an older version before it is replaced. Null if it is not older.</summary>
    /// <param name="archiveVersion">As the file states it: 2 to 4, then 50, 60 and so on.</param>
    public static FileUpgrade? KeepOlderCopy(string path, int archiveVersion, int rhinoVersion)
    {
        if (RhinoFiles.OlderFormat(archiveVersion, rhinoVersion) is not { } format)
        {
            return null;
        }

        var (version, backup) = (RhinoFiles.VersionOf(archiveVersion), FileBackup.ForOriginal(path, RhinoFiles.Kind, format));
        try
        {
            File.Copy(path, backup);
        }
        catch (Exception error) when (FilePaths.IsFileFailure(error))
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
