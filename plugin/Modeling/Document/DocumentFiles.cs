using CadBridge.Core;

namespace CadBridge.Modeling;

/// <summary>Saving and opening. Nothing is overwritten or dropped unless the caller asks for that.</summary>
internal static class DocumentFiles
{
    public static void RequireModelPath(string path)
    {
        if (Directory.Exists(path) || !Path.GetExtension(path).Equals(".3dm", StringComparison.OrdinalIgnoreCase))
        {
            throw CadException.Invalid($"\"{path}\" is not the name of a Rhino model. Give a file that ends in .3dm.");
        }

        if (Path.GetDirectoryName(path) is var folder && !Directory.Exists(folder))
        {
            throw new CadException(Codes.FileError, $"The folder \"{folder}\" does not exist. Create it, or choose another.");
        }
    }

    public static void RequireWritable(string path)
    {
        RequireModelPath(path);
        if (new FileInfo(path) is { Exists: true, IsReadOnly: true })
        {
            throw new CadException(Codes.DrawingReadOnly, $"\"{path}\" is read-only. Save to another path.");
        }
    }

    [McpCommand("save_document", Access.Standalone)]
    private static object Save(SaveArguments arguments, IModel model, IWorkspace workspace, CommandContext context)
    {
        var own = model.Info.Path;
        var path = context.Policy.RequirePath(arguments.Path
            ?? (own.Length > 0 ? own : throw new CadException(Codes.SavePathRequired, "The document has never been saved. Give a path.")));
        RequireWritable(path);
        var isOwn = FilePaths.AreSame(path, own);
        if (isOwn && arguments.Copy)
        {
            throw CadException.Invalid("A copy needs a path other than the document's own.");
        }

        if (!isOwn && !arguments.Overwrite && File.Exists(path))
        {
            throw new CadException(Codes.FileExists, $"\"{path}\" already exists. Choose another path, or set overwrite to replace it.");
        }

        var saved = workspace.Save(path, arguments.Copy);
        return new { Success = true, Path = path, saved.Version, Bytes = FilePaths.Target(path).Length, saved.BackupPath, saved.Note };
    }

    [McpCommand("open_document", Access.Standalone)]
    private static object Open(OpenArguments arguments, IWorkspace workspace, CommandContext context)
    {
        var path = context.Policy.RequirePath(arguments.Path);
        RequireModelPath(path);
        if (!File.Exists(path))
        {
            throw new CadException(Codes.FileError, $"\"{path}\" does not exist. Check the path.");
        }

        if (workspace.HasUnsavedChanges && !arguments.DiscardChanges)
        {
            throw new CadException(
                Codes.DrawingNotClean,
                "The open document has unsaved changes. Call save_document first, or set discard_changes to lose them.");
        }

        try
        {
            workspace.Open(path);
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            throw new CadException(Codes.FileError, $"Cannot read \"{path}\": {error.Message}", error);
        }

        return new { Success = true, Path = path };
    }

    private sealed record SaveArguments(string? Path = null, bool Overwrite = false, bool Copy = false);

    private sealed record OpenArguments(string Path, bool DiscardChanges = false);
}
