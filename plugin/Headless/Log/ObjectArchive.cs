using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using CadBridge.Core;
using Rhino.Geometry;
using Rhino.Runtime;

namespace CadBridge.Headless;

/// <summary>
/// One object as the bytes that a 3dm file would hold, after the archive's version, openNURBS' version and their count.
/// Rhino3dm offers this only through base64, and cannot read a style or a block's definition back.
/// </summary>
internal static class ObjectArchive
{
    public static void Write(BinaryWriter output, CommonObject value)
    {
        var (version, length) = (SourceFile.NewestVersion * 10, 0);
        var archive = NewWriter(
            OpenNurbs.PointerTo(value), ref version, userData: true, renderMeshes: true, analysisMeshes: true, ref length);
        GC.KeepAlive(value);
        if (archive == 0)
        {
            throw new CadException(
                Codes.GeometryFailed, $"openNURBS cannot write this {value.GetType().Name}, so the change could never be saved.");
        }

        try
        {
            var bytes = new byte[length];
            Marshal.Copy(BufferOf(archive), bytes, 0, length);
            output.Write(version);
            output.Write(OpenNurbsVersionOf(archive));
            output.Write(length);
            output.Write(bytes);
        }
        finally
        {
            DeleteWriter(archive);
        }
    }

    /// <summary>A copy that belongs to no file, so that its name and id are not locked. It has no references to tables.</summary>
    public static T Copy<T>(T value)
        where T : CommonObject
    {
        using var bytes = new MemoryStream();
        Write(new(bytes), value);
        bytes.Position = 0;
        return Read<T>(new(bytes));
    }

    public static T Read<T>(BinaryReader input)
        where T : CommonObject
    {
        var (version, openNurbsVersion, length) = (input.ReadInt32(), input.ReadUInt32(), input.ReadInt32());
        var native = ReadObject(version, openNurbsVersion, length, input.ReadBytes(length));
        if (native == 0)
        {
            throw new InvalidDataException($"openNURBS cannot read a {typeof(T).Name} in it.");
        }

        if (typeof(T) == typeof(GeometryBase))
        {
            return (T)(CommonObject)WrapGeometry(null, native, parent: null);
        }

        var wrapper = (T)RuntimeHelpers.GetUninitializedObject(typeof(T));
        Adopt(wrapper, native);
        return wrapper;
    }

    [UnsafeAccessor(UnsafeAccessorKind.StaticMethod, Name = "CreateGeometryHelper")]
    private static extern GeometryBase WrapGeometry(GeometryBase? type, nint native, object? parent);

    [UnsafeAccessor(UnsafeAccessorKind.Method, Name = "ConstructNonConstObject")]
    private static extern void Adopt(CommonObject wrapper, nint native);

    [DllImport(OpenNurbs.Library, EntryPoint = "ON_WriteBufferArchive_NewWriter")]
    private static extern nint NewWriter(
        nint value, ref int version, bool userData, bool renderMeshes, bool analysisMeshes, ref int length);

    [DllImport(OpenNurbs.Library, EntryPoint = "ON_WriteBufferArchive_Buffer")]
    private static extern nint BufferOf(nint archive);

    [DllImport(OpenNurbs.Library, EntryPoint = "ON_WriteBufferArchive_OpenNURBSVersion")]
    private static extern uint OpenNurbsVersionOf(nint archive);

    [DllImport(OpenNurbs.Library, EntryPoint = "ON_WriteBufferArchive_Delete")]
    private static extern void DeleteWriter(nint archive);

    [DllImport(OpenNurbs.Library, EntryPoint = "ON_ReadBufferArchive")]
    private static extern nint ReadObject(int version, uint openNurbsVersion, int length, byte[] bytes);
}
