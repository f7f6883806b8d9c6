using System.Drawing;
using CadBridge.Core;
using CadBridge.Modeling;
using Rhino;
using Rhino.FileIO;

namespace CadBridge.Headless;

/// <summary>A 3dm file in memory, known to have been read whole.</summary>
/// <param name="PlugIns">Those that keep data for the whole document in it.</param>
/// <param name="Version">As users say it: 5, where the file's header says 50.</param>
internal sealed record SourceFile(File3dm File, int Version, int CurrentLayerIndex, Guid[] PlugIns)
{
    public const int OldestWritableVersion = 5;
    public const int NewestVersion = 8;

    public IReadOnlyList<AssetName> Assets { get; private init; } = [];

    public WindowsPaths Paths { get; private init; } = WindowsPaths.None;

    public DateTime? Created => DateOrNull(() => File.Created);

    public DateTime? Modified => DateOrNull(() => File.LastEdited);

    public ModelSettings Settings { get; } =
        new(File.Settings.ModelUnitSystem, File.Settings.ModelAbsoluteTolerance, File.Settings.ModelAngleToleranceDegrees);

    public static SourceFile Empty()
    {
        var file = new File3dm { ApplicationName = "cadbridge" };
        file.Settings.ModelUnitSystem = UnitSystem.Millimeters;
        return new(WithLayer(file), NewestVersion, 0, []);
    }

    /// <param name="copy">Our own copy of the file: openNURBS cannot read one that another program has open for writing.</param>
    public static SourceFile Read(string copy, string path)
    {
        if (ArchiveOutline.Read(copy) is not { } outline || File3dm.Read(copy) is not { } file)
        {
            throw Unreadable(path, "is damaged, or is not a Rhino model");
        }

        var version = RhinoFiles.VersionOf(file.ArchiveVersion);
        var unread = Math.Max(0, outline.ObjectCount - file.Objects.Count)
            + Math.Max(0, outline.LayerCount - file.AllLayers.Count)
            + Math.Max(0, outline.BlockCount - file.AllInstanceDefinitions.Count);
        return version > NewestVersion
            ? throw Unreadable(path, $"is from Rhino {version}, and this host knows versions up to {NewestVersion}")
            : unread > 0
                ? throw Unreadable(
                    path, $"is damaged: {unread} of its objects, layers or blocks cannot be read, and a save would lose them")
            : new(
                WithLayer(file.WithParentsFrom(copy)),
                version,
                file.AllLayers.FindId(outline.CurrentLayer.Id)?.Index ?? outline.CurrentLayer.Index,
                outline.PlugIns)
            {
                Assets = AssetsIn(copy),
                Paths = ArchiveChunks.Read(copy, WindowsPaths.In),
            };
    }

    /// <summary>A file to write edits into. Reading the path again would not do: an old file gets new ids each time.</summary>
    public File3dm Copy() =>
        File3dm.FromByteArray(File.ToByteArray(new() { Version = NewestVersion }))?.WithParentsFrom(File)
            ?? throw new CadException(Codes.SaveFailed, "openNURBS could not copy the model, so nothing was saved.");

    // openNURBS opens a file whose render data is cut short, and so do we.
    private static List<AssetName> AssetsIn(string copy)
    {
        try
        {
            return ArchiveChunks.Read(copy, Asset.AllIn).ConvertAll(asset => asset.Name);
        }
        catch (EndOfStreamException)
        {
            return [];
        }
    }

    private static File3dm WithLayer(File3dm file)
    {
        if (file.AllLayers.Count == 0)
        {
            file.AllLayers.AddDefaultLayer("Default", Color.Black);
        }

        return file;
    }

    // Rhino3dm throws for a date that the file leaves unset.
    private static DateTime? DateOrNull(Func<DateTime> read)
    {
        try
        {
            return read() is { Year: > 1970 } date ? DateTime.SpecifyKind(date, DateTimeKind.Utc) : null;
        }
        catch (ArgumentOutOfRangeException)
        {
            return null;
        }
    }

    private static CadException Unreadable(string path, string reason) =>
        new(Codes.FileError, $"\"{path}\" {reason}. It was left as it is. Open it in Rhino and save it again, or use its .3dmbak backup.");
}
