using CadBridge.Modeling;
using Rhino;
using Rhino.FileIO;
using Rhino.Geometry;
using Rhino.PlugIns;

namespace CadBridge.Live;

/// <summary>Each format gets its options, without which Rhino would stop to ask for them.</summary>
internal sealed class LiveExchange(RhinoDoc doc, LiveModel model) : IImporter, IConverter
{
    public Imported Import(string path, FileFormat format, UnitSystem? units)
    {
        using var watch = new DocumentWatch(doc, model, new ObjectChanges(model));
        var fileUnits = units ?? doc.ModelUnitSystem;
        var read = format switch
        {
            FileFormat.Step => doc.Import(path, new FileStpReadOptions().ToDictionary()),
            FileFormat.Stl => doc.Import(path, new FileStlReadOptions { STLModelUnits = fileUnits }.ToDictionary()),
            FileFormat.Dwg or FileFormat.Dxf => doc.Import(path, new FileDwgReadOptions { ModelUnits = fileUnits }.ToDictionary()),
            FileFormat.Obj => ReadObj(path),
            _ => doc.Import(path),
        };
        var ids = read
            ? watch.NewIds
            : throw new CadException(
                Codes.FileError, $"Rhino could not read \"{path}\". Check that it is whole, and of the format its name says.");

        // The OBJ reader has no setting for units.
        return format == FileFormat.Obj && fileUnits != doc.ModelUnitSystem
            ? Scale(ids, RhinoMath.UnitScale(fileUnits, doc.ModelUnitSystem))
            : new(ids, []);
    }

    // A document of its own keeps the exporter away from the user's selection and views.
    public void Convert(string modelPath, string path, FileFormat format, double tolerance)
    {
        using var meshing = new MeshingParameters(MeshingParameters.QualityRenderMesh) { Tolerance = tolerance };
        using var copy = RhinoDoc.OpenHeadless(modelPath) ?? throw new IOException("Rhino could not open its copy of the model.");
        foreach (var item in new LiveModel(copy).Objects.Where(item => !item.IsShown))
        {
            copy.Layers.ForceLayerVisible(item.LayerIndex);
            copy.Objects.Show(item.Id, ignoreLayerMode: true);
        }

        var written = format switch
        {
            FileFormat.Step => copy.Export(path, new FileStpWriteOptions().ToDictionary()),
            FileFormat.Stl => copy.Export(
                path,
                new FileStlWriteOptions
                {
                    BinaryFile = true,
                    ExportOpenObjects = true,
                    MeshingParameters = meshing,
                }.ToDictionary()),
            FileFormat.Dwg or FileFormat.Dxf => copy.Export(
                path,
                new FileDwgWriteOptions
                {
                    ExportSurfacesAs = FileDwgWriteOptions.ExportSurfaceMode.Solids,
                    FullLayerPath = true,
                }.ToDictionary()),
            _ => WriteObj(copy, path, meshing),
        };
        if (!written || !File.Exists(path))
        {
            throw new IOException("Rhino's exporter failed; the command line may say why.");
        }
    }

    // Materials would go into a second file, which the caller did not name.
    private static bool WriteObj(RhinoDoc source, string path, MeshingParameters meshing)
    {
        using var silent = LiveWorkspace.Silent();
        var options = new FileObjWriteOptions(silent)
        {
            ObjectType = FileObjWriteOptions.GeometryType.Mesh,
            MeshParameters = meshing,
            ExportObjectNames = FileObjWriteOptions.ObjObjectNames.ObjectAsObject,
            ExportMaterialDefinitions = false,
            MapZtoY = false,
        };
        return FileObj.Write(path, source, options) == WriteFileResult.Success;
    }

    // An object that cannot be scaled would stay at the wrong size.
    private Imported Scale(IReadOnlyList<Guid> ids, double factor)
    {
        List<SkippedObject> skipped = [];
        foreach (var item in ids.Select(model.Get).ToList())
        {
            try
            {
                model.Transform(item.Id, Transform.Scale(Point3d.Origin, factor));
            }
            catch (CadException failure) when (ObjectRules.Fault(item.StoredGeometry) is not null)
            {
                skipped.Add(new(item.ToString(), item.Layer.FullPath, failure.Message));
                model.Delete(item.Id);
            }
        }

        return new([.. ids.Where(id => model.Find(id) is not null)], skipped);
    }

    private bool ReadObj(string path)
    {
        using var silent = new FileReadOptions { ImportMode = true, BatchMode = true };
        return FileObj.Read(path, doc, new(silent) { MapYtoZ = false });
    }
}
