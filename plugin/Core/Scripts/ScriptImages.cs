namespace CadBridge.Core;

/// <summary>The files behind a script's pictures.</summary>
internal sealed class ScriptImages(CommandContext context)
{
    private const int MaxBytes = 2 << 20;

    private string Folder => Path.GetFullPath(context.Options.ImageDirectory);

    public string NewPath(string extension)
    {
        var kind = extension.TrimStart('.').ToLowerInvariant();
        if (kind is not ("png" or "jpg" or "jpeg" or "pdf"))
        {
            throw new ArgumentException($"NewImagePath takes png, jpg or pdf, not \"{Names.Shorten(extension)}\".");
        }

        PrivateFile.CreateFolder(Folder);
        return Path.Combine(Folder, FormattableString.Invariant($"{DateTime.UtcNow:yyyyMMdd-HHmmss}-{Guid.NewGuid():N}.{kind}"));
    }

    public ScriptImage Read(string path)
    {
        var ours = Path.IsPathFullyQualified(path) && Path.GetDirectoryName(Path.GetFullPath(path)) == Folder;
        var file = new FileInfo(ours ? path : context.Policy.RequirePath(path));
        return file.Length <= MaxBytes
            ? ScriptImage.Of(File.ReadAllBytes(file.FullName))
                ?? throw new InvalidDataException($"\"{path}\" is not a PNG or JPEG picture. For any other file, return its path.")
            : throw new InvalidDataException($"\"{path}\" is over the 2 MB that a picture may take. Make it smaller, or return its path.");
    }
}
