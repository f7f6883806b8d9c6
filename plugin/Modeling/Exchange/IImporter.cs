using Rhino;

namespace CadBridge.Modeling;

/// <param name="Skipped">Objects of the file that are left out, members of its blocks included.</param>
internal sealed record Imported(IReadOnlyList<Guid> Ids, IReadOnlyList<SkippedObject> Skipped)
{
    /// <summary>How many objects stay behind on the file's layouts.</summary>
    public int OnLayouts { get; init; }
}

/// <param name="Object">Its kind, name and id in the file, with its block if it has one.</param>
internal sealed record SkippedObject(string Object, string Layer, string Reason)
{
    /// <summary>It is sound, and this host cannot bring it.</summary>
    internal bool NeedsRhino { get; init; }
}

/// <summary>A host's readers of files.</summary>
internal interface IImporter
{
    /// <summary>Adds a file's objects, scaled to the document's units.</summary>
    /// <param name="units">Given for the formats that state none.</param>
    Imported Import(string path, FileFormat format, UnitSystem? units);
}

/// <summary>Writes all of a 3dm file, hidden objects too, as a new file of another format. Only live Rhino can.</summary>
internal interface IConverter
{
    /// <param name="tolerance">How far a mesh may lie from its shape.</param>
    void Convert(string modelPath, string path, FileFormat format, double tolerance);
}
