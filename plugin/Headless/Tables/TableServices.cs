using Rhino.FileIO;

namespace CadBridge.Headless;

/// <summary>The tables beside layers and blocks, and the services that handlers reach them by.</summary>
internal sealed class TableServices(HeadlessModel model) : IFileTable
{
    public int MaterialCount => model.Original.AllMaterials.Count;

    public IReadOnlyList<object> Services { get; } = [];

    public void WriteTo(File3dm file)
    {
        foreach (var table in Services.OfType<IFileTable>())
        {
            table.WriteTo(file);
        }
    }
}
