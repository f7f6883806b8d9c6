using CadBridge.Core;
using CadBridge.Modeling;
using Rhino;

namespace CadBridge.Headless;

internal sealed class ModelImporter(HeadlessModel model) : IImporter
{
    public IReadOnlyList<Guid> Import(string path, FileFormat format, UnitSystem? units)
    {
        try
        {
            return new ModelMerge(new HeadlessModel(SourceFile.Read(path), path), model).Run();
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            throw new CadException(Codes.FileError, $"Cannot read \"{path}\": {error.Message}", error);
        }
    }
}
