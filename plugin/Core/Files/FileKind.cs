namespace CadBridge.Core;

/// <summary>The kind of file in which a host keeps its document.</summary>
/// <param name="Name">As in "a LandXML file".</param>
/// <param name="Extension">With its dot.</param>
public sealed record FileKind(string Name, string Extension)
{
    public IReadOnlyList<string> OtherExtensions { get; init; } = [];

    /// <summary>Added to such a file's name for its backup.</summary>
    public string BackupSuffix { get; init; } = FileBackup.UsualSuffix;

    public bool IsKindOf(string path) =>
        OtherExtensions.Append(Extension).Contains(Path.GetExtension(path), StringComparer.OrdinalIgnoreCase);

    /// <summary>Throws unless such a file could be at this path.</summary>
    public void Require(string path)
    {
        FilePaths.RequirePlainName(path);
        if (Directory.Exists(path) || !IsKindOf(path))
        {
            throw CadException.Invalid($"\"{path}\" is not the name of {Name}. Give a file that ends in {Extension}.");
        }

        RequireFolder(path);
    }

    internal static void RequireFolder(string path)
    {
        if (Path.GetDirectoryName(path) is var folder && !Directory.Exists(folder))
        {
            throw new CadException(Codes.FileError, $"The folder \"{folder}\" does not exist. Create it, or choose another.");
        }
    }
}
