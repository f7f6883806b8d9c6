using CadBridge.Core;
using CadBridge.Modeling;
using Rhino;

namespace CadBridge.Headless;

internal sealed class ModelImporter(HeadlessModel model) : IImporter
{
    public Imported Import(string path, FileFormat format, UnitSystem? units)
    {
        try
        {
            using var scratch = new ScratchFolder();
            var copy = scratch.PathOf("import.3dm");
            PrivateFile.Copy(path, copy, flushToDisk: false);
            var source = SourceFile.Read(copy, path);
            return new ModelMerge(new HeadlessModel(source, path), AssetsOf(source, copy), model).Run();
        }
        catch (Exception error) when (FilePaths.IsFileFailure(error))
        {
            throw DocumentFiles.Unreadable(path, error);
        }
    }

    private static List<Asset> AssetsOf(SourceFile source, string copy) =>
        source.Assets.Count == 0 ? []
        : source.Version >= SourceFile.OldestWritableVersion ? ArchiveChunks.Read(copy, Asset.AllIn)
        : Asset.AllIn(new(new MemoryStream(source.File.ToByteArray(new() { Version = SourceFile.OldestWritableVersion }))));
}
