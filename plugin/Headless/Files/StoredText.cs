using System.Runtime.InteropServices;
using System.Text;
using CadBridge.Headless;
using Rhino.DocObjects;
using Rhino.FileIO;

namespace CadBridge.Modeling;

// On Linux, Rhino3dm gives its UTF-16 result only as many units as the UTF-32 original has, so each emoji or rare
// ideograph cuts one character off the end. The original is the first field of the native string holder.
internal static partial class StoredText
{
    public static Dictionary<string, string> UserTextOf(File3dm file)
    {
        string Part(int index, bool isKey) => OperatingSystem.IsLinux()
            ? Whole(holder => ONX_Model_DocumentUserString_GetString(OpenNurbs.PointerTo(file), index, isKey, holder))
            : (isKey ? file.Strings.GetKey(index) : file.Strings.GetValue(index)) ?? "";
        return ToDictionary(Enumerable.Range(0, file.Strings.Count).Select(index => (Part(index, true), Part(index, false))));
    }

    static partial void ReadName(ObjectAttributes attributes, ref string? name) => name = OperatingSystem.IsLinux()
        ? Whole(holder => ON_3dmObjectAttributes_GetSetString(OpenNurbs.PointerTo(attributes), which: 0, set: false, text: 0, holder))
        : null;

    static partial void ReadName(ModelComponent component, ref string? name) => name = OperatingSystem.IsLinux()
        ? Whole(holder => ON_ModelComponent_GetName(OpenNurbs.PointerTo(component), holder))
        : null;

    static partial void ReadUserText(ObjectAttributes attributes, ref IEnumerable<(string Key, string Value)>? entries)
    {
        if (OperatingSystem.IsLinux())
        {
            var count = 0;
            var list = ON_Object_GetUserStrings(OpenNurbs.PointerTo(attributes), ref count);
            GC.KeepAlive(attributes);
            string Part(int index, bool isKey) => Whole(holder => ON_UserStringList_KeyValue(list, index, isKey, holder));
            entries = [.. Enumerable.Range(0, count).Select(index => (Part(index, true), Part(index, false)))];
            ON_UserStringList_Delete(list);
        }
    }

    private static string Whole(Action<nint> fill)
    {
        var holder = StringHolder_New();
        fill(holder);

        // The delegate holds the object whose pointer the native call was reading.
        GC.KeepAlive(fill);
        var (text, start) = (new StringBuilder(), Marshal.ReadIntPtr(holder));
        Span<char> units = stackalloc char[2];
        for (var offset = 0; start != 0 && Marshal.ReadInt32(start, offset) is var code and not 0; offset += sizeof(int))
        {
            text.Append(units[..(Rune.TryCreate(code, out var letter) ? letter : Rune.ReplacementChar).EncodeToUtf16(units)]);
        }

        StringHolder_Delete(holder);
        return text.ToString();
    }

    [DllImport(OpenNurbs.Library)]
    private static extern nint StringHolder_New();

    [DllImport(OpenNurbs.Library)]
    private static extern void StringHolder_Delete(nint holder);

    [DllImport(OpenNurbs.Library)]
    private static extern void ON_3dmObjectAttributes_GetSetString(nint attributes, int which, bool set, nint text, nint holder);

    [DllImport(OpenNurbs.Library)]
    private static extern Guid ON_ModelComponent_GetName(nint component, nint holder);

    [DllImport(OpenNurbs.Library)]
    private static extern nint ON_Object_GetUserStrings(nint owner, ref int count);

    [DllImport(OpenNurbs.Library)]
    private static extern void ON_UserStringList_KeyValue(nint list, int index, bool isKey, nint holder);

    [DllImport(OpenNurbs.Library)]
    private static extern void ON_UserStringList_Delete(nint list);

    [DllImport(OpenNurbs.Library)]
    private static extern void ONX_Model_DocumentUserString_GetString(nint model, int index, bool isKey, nint holder);
}
