namespace CadBridge.Core;

/// <summary>A 3dm file states its version as 2 to 4, then as 50, 60 and so on.</summary>
public static class RhinoVersions
{
    /// <summary>As users say it: 5, where the file says 50.</summary>
    public static int Of(int archiveVersion) => archiveVersion >= 50 ? archiveVersion / 10 : archiveVersion;

    /// <summary>For <see cref="FileBackup.ForOriginal"/>. Null unless the file is older than the version that replaces it.</summary>
    public static string? OlderFormat(int archiveVersion, int newVersion) =>
        Of(archiveVersion) is var version and > 0 && version < newVersion ? FormattableString.Invariant($"rhino{version}") : null;
}
