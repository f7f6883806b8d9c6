using Rhino;

namespace CadBridge.Modeling;

/// <summary>A host's readers of files.</summary>
internal interface IImporter
{
    /// <summary>Adds a file's objects, scaled to the document's units, and returns their ids.</summary>
    /// <param name="units">Given for the formats that state none.</param>
    IReadOnlyList<Guid> Import(string path, FileFormat format, UnitSystem? units);
}

/// <summary>Writes all of a 3dm file, hidden objects too, as a new file of another format. Only live Rhino can.</summary>
internal interface IConverter
{
    void Convert(string modelPath, string path, FileFormat format);
}
