namespace CadBridge.Modeling;

/// <param name="Open">What is not a closed solid. All the rest is watertight.</param>
internal sealed record MeshReport(int Triangles, IReadOnlyList<LeftOut> Open);

/// <summary>Writes other formats than 3dm without Rhino's exporters. Only the headless host has one.</summary>
internal interface IPartWriter
{
    bool Writes(FileFormat format);

    /// <summary>Whether parts of a kind reach the file.</summary>
    bool Holds(FileFormat format, string kind);

    /// <summary>Null for a format that is not a mesh.</summary>
    /// <param name="tolerance">How far a mesh may lie from its shape.</param>
    /// <param name="omissions">Takes the parts that cannot be written.</param>
    MeshReport? Write(IReadOnlyList<ModelPart> parts, FileFormat format, double tolerance, Stream output, Omissions omissions);
}
