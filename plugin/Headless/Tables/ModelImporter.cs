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
            using var scratch = new ScratchFolder();
            var copy = scratch.PathOf("import.3dm");
            PrivateFile.Copy(path, copy, flushToDisk: false);
            return new ModelMerge(new HeadlessModel(SourceFile.Read(copy, path), path), model).Run();
        }
        catch (Exception error) when (FilePaths.IsFileFailure(error))
        {
            throw DocumentFiles.Unreadable(path, error);
        }
    }
}
