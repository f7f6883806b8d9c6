using CadBridge.Core;
using Rhino.Geometry;
using static System.FormattableString;

namespace CadBridge.Modeling;

internal static class ExportCommand
{
    // Without a tolerance, a mesh keeps within this share of the export's size.
    private const double DefaultFineness = 1e-4;

    [McpCommand("export_file", Access.Standalone)]
    private static object Export(Arguments arguments, IModel model, IWorkspace workspace, CommandContext context)
    {
        var path = context.Policy.RequirePath(arguments.Path);
        var format = FileFormats.Of(path);
        var writer = context.Host.IsHeadless && format != FileFormat.Rhino ? context.Get<IPartWriter>() : null;
        Check(arguments, format, writer);
        if (FilePaths.AreSame(path, workspace.FilePath))
        {
            throw CadException.Invalid("That is the document's own file. Choose another path, or use save_document.");
        }

        var target = new FileTarget(path) { Overwrite = arguments.Overwrite, Kind = workspace.Kind, FailureCode = Codes.FileError };
        target.Require();
        var contents = new ExportContents(model, arguments.ObjectIds, arguments.Where, format, writer);
        var tolerance = format.IsMesh() ? ToleranceFor(contents.Box, arguments.Tolerance, format, model) : (double?)null;
        var (version, mesh) = (arguments.Version, (MeshReport?)null);
        var omissions = new Omissions();
        var backup = target.Write(draft =>
        {
            if (writer is not null)
            {
                using var output = File.Create(draft);
                mesh = writer.Write(contents.Parts, format, tolerance ?? 0, output, omissions);
                RequireEnough(omissions, arguments.Partial);
                return;
            }

            // The whole model must not appear even for a moment in the target's folder, which may be shared.
            using var scratch = new ScratchFolder();
            var source = scratch.PathOf($"{Guid.NewGuid():N}.3dm");
            var result = format == FileFormat.Rhino ? source : scratch.PathOf(Path.GetFileName(path));
            version = WriteSubset(workspace, source, version, contents.Objects);
            if (result != source)
            {
                context.Get<IConverter>().Convert(source, result, format, tolerance ?? 0);
            }

            ScratchFolder.Deliver(result, draft);
        });

        List<LeftOut> skipped = [.. contents.Damaged, .. omissions.Entries()];
        return new
        {
            Success = true,
            Path = path,
            Version = format == FileFormat.Rhino ? version : null,
            Bytes = FilePaths.Target(path).Length,
            BackupPath = backup,
            Count = writer is null ? contents.Objects.Count : omissions.Covered.Count,
            Units = model.Units.ToString(),
            Tolerance = tolerance,
            mesh?.Triangles,
            Watertight = mesh is null ? (bool?)null : mesh.Open.Count == 0,
            Open = LeftOut.Listed(mesh?.Open ?? [], context),
            LeftOut = contents.LeftOut.Count > 0 ? contents.LeftOut : null,
            Skipped = LeftOut.Listed(skipped, context),
            Message = skipped.Count > 0 ? $"The file is not complete: see the {skipped.Count} object(s) in skipped." : null,
        };
    }

    private static int WriteSubset(IWorkspace workspace, string path, int? version, List<ModelObject> objects)
    {
        if (workspace is ISubsetWriter direct)
        {
            return direct.WriteSubset(path, version, objects);
        }

        var written = (version is { } wanted ? workspace.WriteVersion(path, wanted) : workspace.Save(path, asCopy: true)).Version!.Value;
        ModelSubset.Cut(path, written, objects);
        return written;
    }

    private static void RequireEnough(Omissions omissions, bool partial)
    {
        if (!partial)
        {
            omissions.RequireNoneNeedsRhino("export");
        }

        if (omissions.Covered.Count == 0 && omissions.Refusal is { } refusal)
        {
            throw new CadException(refusal.Code, $"{refusal.Message} Nothing else fits the format, so nothing was written. 3dm holds it.");
        }
    }

    private static void Check(Arguments arguments, FileFormat format, IPartWriter? writer)
    {
        if (writer?.Writes(format) == false)
        {
            throw new CadException(
                Codes.NeedsLive, "The headless host writes 3dm, STL, OBJ and DXF. Open the model in Rhino for STEP or DWG.");
        }

        if (arguments.Version is not null && format != FileFormat.Rhino)
        {
            throw CadException.Invalid("version is for a 3dm file. Leave it out.");
        }

        if (arguments.Tolerance is not null && !format.IsMesh())
        {
            throw CadException.Invalid("tolerance is for an STL or OBJ file; the other formats keep shapes exact. Leave it out.");
        }
    }

    private static double ToleranceFor(BoundingBox box, double? given, FileFormat format, IModel model)
    {
        var suited = Math.Pow(10, Math.Floor(Math.Log10(Math.Max(box.IsValid ? box.Diagonal.Length * DefaultFineness : 0, 1e-12))));
        var tolerance = given ?? Math.Max(model.Tolerance, suited);

        // STL keeps 24 bits of each coordinate.
        var rounding = Math.Max(box.Min.MaximumCoordinate, box.Max.MaximumCoordinate) / (1 << 23);
        return format == FileFormat.Stl && box.IsValid && rounding > tolerance / 10
            ? throw CadException.Invalid(
                Invariant($"This far from the origin STL rounds points by {rounding:G2}, too much for a tolerance of {tolerance}. ")
                + "Export to OBJ, move the objects to the origin, or give a larger tolerance.")
            : tolerance;
    }

    private sealed record Arguments(
        string Path,
        Guid[]? ObjectIds = null,
        Where? Where = null,
        bool Overwrite = false,
        int? Version = null,
        double? Tolerance = null,
        bool Partial = false);
}
