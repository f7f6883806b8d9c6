namespace CadBridge.Core;

/// <summary>The files that a call writes for the user beside its result.</summary>
internal static class ScriptOutput
{
    public static object Write(string path, bool overwrite, Action<Stream> write, CommandContext context)
    {
        context.Policy.RequireWrites("writing a file");
        var target = new FileTarget(context.Policy.RequirePath(path)) { Overwrite = overwrite, FailureCode = Codes.FileError };
        var backupPath = Write(target, Fill, context);
        return new { target.Path, Bytes = FilePaths.Target(target.Path).Length, BackupPath = backupPath };

        void Fill(string draft)
        {
            using var stream = File.OpenWrite(draft);
            write(stream);
        }
    }

    /// <summary>Returns the path of the backup, if a file was replaced. When a write is rolled back, so is the file.</summary>
    public static string? Write(FileTarget target, Action<string> writeDraft, CommandContext context)
    {
        var backup = target.Write(writeDraft);
        if (context.Access == Access.Write)
        {
            context.OnRollback(() => TakeBack(FilePaths.Target(target.Path).FullName, backup));
        }

        return backup;
    }

    private static void TakeBack(string path, string? backup)
    {
        if (backup is null)
        {
            File.Delete(path);
        }
        else
        {
            File.Move(backup, path, overwrite: true);
        }
    }
}
