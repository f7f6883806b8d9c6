using CadBridge.Modeling;

namespace CadBridge.Headless;

/// <summary>The formats that the headless host writes besides 3dm.</summary>
internal sealed class PartWriter(IModel model) : IPartWriter
{
    public bool Writes(FileFormat format) => format is FileFormat.Stl or FileFormat.Obj or FileFormat.Dxf;

    // A solid in a DXF file is in a closed format of Autodesk's.
    public bool Holds(FileFormat format, string kind) =>
        format.Holds(kind) && (format != FileFormat.Dxf || kind is not ("BREP" or "EXTRUSION" or "SURFACE" or "SUBD"));

    public MeshReport? Write(IReadOnlyList<ModelPart> parts, FileFormat format, double tolerance, Stream output, Omissions omissions)
    {
        if (format == FileFormat.Dxf)
        {
            DxfFile.Write(parts, model, output, omissions);
            return null;
        }

        var bodies = new Bodies(tolerance, isSinglePrecision: format == FileFormat.Stl);
        if (format == FileFormat.Stl)
        {
            MeshFiles.WriteStl(omissions.Map(parts, bodies.SkinOf), model.Units, output);
        }
        else
        {
            MeshFiles.WriteObj(omissions.Map(parts, part => (part, bodies.SkinOf(part))), model.Units, output);
        }

        return bodies.Report;
    }
}
