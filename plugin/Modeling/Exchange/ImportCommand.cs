using CadBridge.Core;
using Rhino;

namespace CadBridge.Modeling;

internal static class ImportCommand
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

        var imported = importer.Import(path, format, arguments.Units is { } units ? Enum.Parse<UnitSystem>(units.ToString()) : null);
        var (ids, skipped) = imported;
        if (!arguments.Partial)
        {
            RequireNone([.. skipped.Where(item => item.NeedsRhino)], ids.Count);
        }

        if (ids.Count == 0)
        {
            var advice = skipped is [var first, ..] ? $"{first.Object}: {first.Reason}" : "Check that it is the right file.";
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
            Message = (left is null ? "Imported the file." : $"Imported the file, without the {left.Total} thing(s) in skipped.")
                + (imported.OnLayouts > 0 ? $" Its layouts stay behind, with their {imported.OnLayouts} object(s)." : ""),
        };
    }

    private static void RequireNone(List<SkippedObject> needingRhino, int others)
    {
        if (needingRhino.Count > 0)
        {
            var kinds = Omissions.Summary(needingRhino.Select(item => (item.Object, item.Reason)));
            throw new CadException(
                Codes.NeedsLive,
                $"The headless host cannot bring {needingRhino.Count} thing(s) of this file. {kinds} "
                + $"Set partial to import the other {others} object(s) and list what is left out, or import the file in Rhino.");
        }
    }

    private static (string Path, FileFormat Format) Locate(string named, CommandContext context)
    {
        var path = context.Policy.RequirePath(named);
        var format = FileFormats.Of(path);
        return format == FileFormat.Rhino || !context.Host.IsHeadless
            ? (path, format)
            : throw new CadException(
                Codes.NeedsLive, "The headless host imports only 3dm. Open the model in Rhino for this format.");
    }

    private sealed record ImportArguments(string Path, FileUnits? Units = null, bool Partial = false);
}
