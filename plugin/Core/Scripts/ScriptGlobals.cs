using System.Text;

namespace CadBridge.Core;

/// <summary>The globals of every host. A host's own are the public members of a derived class.</summary>
public abstract class ScriptGlobals(CommandContext context)
{
    protected CommandContext Context => context;

    /// <summary>What the script has printed, through <see cref="Console"/> or otherwise.</summary>
    protected internal StringBuilder Printed { get; } = new();

    /// <summary>Reads a PNG or JPEG file. Returned anywhere in the result, it reaches the client as a picture.</summary>
    public ScriptImage ImageFile(string path) => new ScriptImages(context).Read(path);

    /// <summary>A path for a new png, jpg or pdf file in the plugin's image folder.</summary>
    public string NewImagePath(string extension = "png") => new ScriptImages(context).NewPath(extension);

    /// <summary>Reads a survey point file. Without a format such as PNEZD, its header must name the columns.</summary>
    public PointFile ReadPoints(string path, string format = "", string decimalMark = "") =>
        PointFileReader.Read(context.Policy.RequirePath(path), format, decimalMark);

    /// <summary>Reads a CSV file whose header names one of the key columns.</summary>
    public CsvTable ReadTable(string path, params string[] keyColumns) => CsvTable.Read(context.Policy.RequirePath(path), keyColumns);

    /// <summary>The full path of a file that exists, and that this machine's policy lets a script read.</summary>
    public string ReadablePath(string path) => context.Policy.RequirePath(path) is var full && File.Exists(full)
        ? full
        : throw new CadException(Codes.FileError, $"There is no file at \"{full}\". Check the path.");

    /// <summary>Writes a file whole or not at all, within this machine's policy. One that it replaces is kept as a backup.</summary>
    public object WriteFile(string path, bool overwrite, Action<Stream> write) => ScriptOutput.Write(path, overwrite, write, context);
}
