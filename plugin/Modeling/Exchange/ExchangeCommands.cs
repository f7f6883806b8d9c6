using CadBridge.Core;
using Rhino;

namespace CadBridge.Modeling;

internal static class ExchangeCommands
{
    private enum FileUnits
    {
        Millimeters,
        Centimeters,
        Meters,
        Inches,
        Feet,
    }

    [McpCommand("import_file", Access.Write)]
    private static Made Import(ImportArguments arguments, IImporter importer, CommandContext context)
    {
        var (path, format) = Locate(arguments.Path, context);
        format.RequireUnits(arguments.Units is not null);
        if (!File.Exists(path))
        {
            throw new CadException(Codes.FileError, $"\"{path}\" does not exist. Check the path.");
        }

        var ids = importer.Import(path, format, arguments.Units is { } units ? Enum.Parse<UnitSystem>(units.ToString()) : null);
        return ids.Count > 0
            ? context.Report(ids, "Imported the file.")
            : throw new CadException(
                Codes.FileError, $"\"{path}\" holds no objects that can be imported. Check that it is the right file.");
    }

    [McpCommand("export_file", Access.Standalone)]
    private static object Export(ExportArguments arguments, IModel model, IWorkspace workspace, CommandContext context)
    {
        var (path, format) = Locate(arguments.Path, context);
        RequireTarget(path, arguments.Overwrite, model);
        var (objects, leftOut) = Choose(arguments.ObjectIds, format, model);

        // The file is made beside its target and then renamed, so that a failure leaves an existing one whole.
        var folder = Path.Combine(Path.GetDirectoryName(path)!, $".cadbridge-{Guid.NewGuid():N}");
        int version;
        try
        {
            var source = Path.Combine(Directory.CreateDirectory(folder).FullName, "model.3dm");
            var draft = format == FileFormat.Rhino ? source : Path.Combine(folder, Path.GetFileName(path));
            version = workspace.Save(source, asCopy: true).Version!.Value;
            ModelSubset.Cut(source, version, objects);
            if (draft != source)
            {
                context.Get<IConverter>().Convert(source, draft, format);
            }

            File.Move(draft, path, arguments.Overwrite);
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            throw new CadException(Codes.FileError, $"Cannot write \"{path}\": {error.Message} Choose another path.", error);
        }
        finally
        {
            if (Directory.Exists(folder))
            {
                Directory.Delete(folder, recursive: true);
            }
        }

        return new
        {
            Success = true,
            Path = path,
            Version = format == FileFormat.Rhino ? version : (int?)null,
            Bytes = FilePaths.Target(path).Length,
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

    private static void RequireTarget(string path, bool overwrite, IModel model)
    {
        var file = new FileInfo(path);
        if (!Directory.Exists(file.DirectoryName))
        {
            throw new CadException(Codes.FileError, $"The folder \"{file.DirectoryName}\" does not exist. Create it, or choose another.");
        }

        if (FilePaths.AreSame(path, model.Info.Path))
        {
            throw CadException.Invalid("That is the document's own file. Choose another path, or use save_document.");
        }

        if (file.Exists && (!overwrite || file.IsReadOnly))
        {
            throw new CadException(
                Codes.FileExists,
                $"\"{path}\" already exists"
                + (overwrite ? " and is read-only. Choose another path." : ". Choose another path, or set overwrite to replace it."));
        }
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
