using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using CadBridge.Core;
using CadBridge.Modeling;
using Rhino.FileIO;
using Rhino.Runtime;

namespace CadBridge.Headless;

/// <summary>
/// Adds any kind of object to a file, whole. Rhino3dm's own Add refuses text, leaders, lights, details and clipping
/// planes, though the native function behind AddBrep takes any geometry. The package's version is pinned, and the
/// save tests move one object of every kind.
/// </summary>
internal static class OpenNurbs
{
    public static void Add(File3dm file, ModelObject item)
    {
        var id = AddGeometry(PointerTo(file), PointerTo(item.StoredGeometry), PointerTo(item.StoredAttributes));
        GC.KeepAlive(file);
        if (id != item.Id)
        {
            throw new CadException(Codes.SaveFailed, $"openNURBS did not accept {item}, so nothing was saved. Delete that object and save again.");
        }
    }

    [DllImport("librhino3dm_native", EntryPoint = "ONX_Model_ObjectTable_AddBrep")]
    private static extern Guid AddGeometry(nint model, nint geometry, nint attributes);

    [UnsafeAccessor(UnsafeAccessorKind.Method, Name = "NonConstPointer")]
    private static extern nint PointerTo(File3dm file);

    [UnsafeAccessor(UnsafeAccessorKind.Method, Name = "ConstPointer")]
    private static extern nint PointerTo(CommonObject value);
}
