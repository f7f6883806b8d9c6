using CadBridge.Core;
using Rhino;

namespace CadBridge.Modeling;

internal static class ExchangeCommands
{
    private const int MaxSkippedListed = 20;

    private enum FileUnits
    {
        Millimeters,
        Centimeters,
        Meters,
        Inches,
        Feet,
    }

    [McpCommand("import_file", Access.Write)]
    private static object Import(ImportArguments arguments, IImporter importer, CommandContext context)
    {
        var (path, format) = Locate(arguments.Path, context);
        format.RequireUnits(arguments.Units is not null);
        if (!File.Exists(path))
        {
            throw new CadException(Codes.FileError, $"\"{path}\" does not exist. Check the path.");
        }

        var (ids, skipped) = importer.Import(path, format, arguments.Units is { } units ? Enum.Parse<UnitSystem>(units.ToString()) : null);
        if (ids.Count == 0)
        {
            var advice = skipped is [var first, ..] ? $"{first.Object} is not valid: {first.Reason}" : "Check that it is the right file.";
            throw new CadException(Codes.FileError, $"\"{path}\" holds no objects that can be imported. {advice}");
        }

        var (made, left) = (context.PageIds(ids), skipped.Count > 0 ? context.PageOf(skipped, MaxSkippedListed) : null);
        return new
        {
            Success = true,
            ResultIds = made.Items,
            Count = made.Total,
            made.Cursor,
            Skipped = left?.Items,
            SkippedCount = left?.Total,
            SkippedCursor = left?.Cursor,
            Message = left is null ? "Imported the file." : $"Imported the file, without {left.Total} object(s) that are not valid.",
        };
    }

    [McpCommand("export_file", Access.Standalone)]
    private static object Export(ExportArguments arguments, IModel model, IWorkspace workspace, CommandContext context)
    {
        var (path, format) = Locate(arguments.Path, context);
        if (FilePaths.AreSame(path, workspace.FilePath))
        {
            throw CadException.Invalid("That is the document's own file. Choose another path, or use save_document.");
        }

        var target = new FileTarget(path) { Overwrite = arguments.Overwrite, FailureCode = Codes.FileError };
        target.Require();
        var (objects, leftOut) = Choose(arguments.ObjectIds, format, model);
        var version = 0;
        var backup = target.Write(draft =>
        {
            // The whole model must not appear even for a moment in the target's folder, which may be shared.
            using var scratch = new ScratchFolder();
            var source = scratch.PathOf($"{Guid.NewGuid():N}.3dm");
            var result = format == FileFormat.Rhino ? source : scratch.PathOf(Path.GetFileName(path));
            version = workspace.Save(source, asCopy: true).Version!.Value;
            ModelSubset.Cut(source, version, objects);
            if (result != source)
            {
                context.Get<IConverter>().Convert(source, result, format);
            }

            ScratchFolder.Deliver(result, draft);
        });

        return new
        {
            Success = true,
            Path = path,
            Version = format == FileFormat.Rhino ? version : (int?)null,
            Bytes = FilePaths.Target(path).Length,
            BackupPath = backup,
            objects.Count,
            LeftOut = leftOut.Count > 0 ? leftOut : null,
        };
    }

    private static (string Path, FileFormat Format) Locate(string named, CommandContext context)
    {
        var path = context.Policy.RequirePath(named);
        var format = FileFormats.Of(path);
        return format == FileFormat.Rhino || !context.Host.IsHeadless
            ? (path, format)
            : throw new CadException(
                Codes.NeedsLive, "The headless host reads and writes only 3dm. Open the model in Rhino for this format.");
    }

    private static (List<ModelObject> Objects, Dictionary<string, int> LeftOut) Choose(Guid[]? ids, FileFormat format, IModel model)
    {
        var wanted = ids is null ? model.Objects.Where(item => item.IsShown && !item.IsOnLayout) : model.GetAll(ids);
        var held = wanted.ToLookup(item => format.Holds(item.Kind));
        if (ids is not null && held[false].FirstOrDefault() is { } unfit)
        {
            throw CadException.Invalid($"This format cannot hold {unfit}. Leave it out, or export to 3dm.");
        }

        return held.Contains(true)
            ? ([.. held[true]], held[false].GroupBy(item => item.Kind).ToDictionary(kind => kind.Key, kind => kind.Count()))
            : throw CadException.Invalid(
                "No visible object fits this format, so nothing was written. Give object_ids, or choose another format.");
    }

    private sealed record ImportArguments(string Path, FileUnits? Units = null);

    private sealed record ExportArguments(string Path, Guid[]? ObjectIds = null, bool Overwrite = false);
}
