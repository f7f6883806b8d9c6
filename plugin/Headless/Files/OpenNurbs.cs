using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using CadBridge.Core;
using CadBridge.Modeling;
using Rhino.FileIO;
using Rhino.Runtime;

namespace CadBridge.Headless;

/// <summary>What openNURBS can do and Rhino3dm does not pass on. The package's version is pinned, and tests run each call.</summary>
internal static class OpenNurbs
{
    public const string Library = "librhino3dm_native";

    /// <summary>
    /// Adds any kind of object, whole. Rhino3dm's own Add refuses text, leaders, lights, details and clipping planes,
    /// though the native function behind AddBrep takes any geometry.
    /// </summary>
    public static void Add(File3dm file, ModelObject item)
    {
        var id = AddGeometry(PointerTo(file), PointerTo(item.StoredGeometry), PointerTo(item.StoredAttributes));
        GC.KeepAlive(file);
        if (id != item.Id)
        {
            throw new CadException(
                Codes.SaveFailed, $"openNURBS did not accept {item}, so nothing was saved. Delete that object and save again.");
        }
    }

    /// <summary>Every object by its id. Rhino3dm's FindId does not see lights.</summary>
    public static Dictionary<Guid, File3dmObject> ObjectsOf(File3dm file) => file.Objects.ToDictionary(item => item.Id);

    [DllImport(Library, EntryPoint = "ONX_Model_ObjectTable_AddBrep")]
    private static extern Guid AddGeometry(nint model, nint geometry, nint attributes);

    [UnsafeAccessor(UnsafeAccessorKind.Method, Name = "NonConstPointer")]
    public static extern nint PointerTo(File3dm file);

    [UnsafeAccessor(UnsafeAccessorKind.Method, Name = "ConstPointer")]
    public static extern nint PointerTo(CommonObject value);
}
