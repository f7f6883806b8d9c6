using Autodesk.AutoCAD.ApplicationServices;

namespace Autodesk.AutoCAD.ApplicationServices.Core;

public abstract class Application
{
    private protected Application()
    {
    }

    public static DocumentCollection DocumentManager { get; } = new();

    public static object GetSystemVariable(string name) => name.ToUpperInvariant() switch
    {
        "DBMOD" => (short)(Document.Active.Facts.HasUnsavedChanges ? 1 : 0),
        "DWGTITLED" => (short)1,
        _ => throw Faults.NeedsLive($"The system variable {name}"),
    };
}
