using System.Runtime.InteropServices;
using Application = Autodesk.AutoCAD.ApplicationServices.Core.Application;

namespace CadBridge.Civil3D;

/// <summary>The two calls that have no managed form.</summary>
internal static class Native
{
    private delegate int SetDbmod(nint database, int value);

    public static nint MainWindow { get; set; }

    /// <summary>Idle follows a message, and a window in the background may get none, so this posts WM_NULL.</summary>
    public static void WakeMessageLoop()
    {
        if (MainWindow != 0)
        {
            _ = PostMessageW(MainWindow, 0, 0, 0);
        }
    }

    /// <summary>Does nothing in a release that lacks the export, which leaves the drawing marked as changed.</summary>
    public static void ClearDbmod(nint database)
    {
        if (NativeLibrary.TryLoad(FormattableString.Invariant($"acdb{Application.Version.Major}.dll"), out var library)
            && NativeLibrary.TryGetExport(library, "?acdbSetDbmod@@YAHPEAVAcDbDatabase@@H@Z", out var export))
        {
            Marshal.GetDelegateForFunctionPointer<SetDbmod>(export)(database, 0);
        }
    }

    [DllImport("user32.dll")]
    [DefaultDllImportSearchPaths(DllImportSearchPath.System32)]
    private static extern int PostMessageW(nint window, uint message, nint wParam, nint lParam);
}
