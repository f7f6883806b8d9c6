using Rhino.FileIO;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>An export starts as a copy of the whole model, so that its objects keep their layers, blocks, materials and styles.</summary>
internal static class ModelSubset
{
    /// <summary>Removes from a 3dm file every other object, and every block that these do not use.</summary>
    public static void Cut(string path, int version, IEnumerable<ModelObject> objects)
    {
        using var file = File3dm.Read(path) ?? throw new IOException("The copy of the model could not be read back.");
        var blocks = file.AllInstanceDefinitions.ToDictionary(block => block.Id);
        HashSet<Guid> kept = [];
        var waiting = new Stack<Guid>(objects.Select(item => item.Id));
        var everything = file.Objects.ToDictionary(item => item.Attributes.ObjectId);
        while (waiting.TryPop(out var id))
        {
            kept.Add(id);
            if (everything.GetValueOrDefault(id)?.Geometry is InstanceReferenceGeometry instance
                && blocks.Remove(instance.ParentIdefId, out var used))
            {
                Array.ForEach(used.GetObjectIds(), waiting.Push);
            }
        }

        foreach (var unused in blocks.Values)
        {
            file.AllInstanceDefinitions.Delete(unused);
        }

        file.Objects.Delete(everything.Keys.Except(kept));
        if (!file.WriteWithLog(path, version, out var log))
        {
            throw new IOException($"openNURBS could not write it. {log}".Trim());
        }
    }
}
