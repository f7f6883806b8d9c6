namespace CadBridge.Live;

/// <summary>3dm files, for both Rhino hosts. One states its version as 2 to 4, then as 50, 60 and so on.</summary>
public static class RhinoFiles
{
    public static FileKind Kind { get; } = new("a Rhino model", ".3dm") { BackupSuffix = "bak" };

    /// <summary>As users say it: 5, where the file says 50.</summary>
    public static int VersionOf(int archiveVersion) => archiveVersion >= 50 ? archiveVersion / 10 : archiveVersion;

    /// <summary>For <see cref="FileBackup.ForOriginal"/>. Null unless the file is older than the version that replaces it.</summary>
    public static string? OlderFormat(int archiveVersion, int newVersion) =>
        VersionOf(archiveVersion) is var version and > 0 && version < newVersion ? FormattableString.Invariant($"rhino{version}") : null;
}
