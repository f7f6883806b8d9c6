using Rhino;
using Rhino.FileIO;

namespace CadBridge.Live;

/// <param name="fileVersion">The version of Rhino to write for. Null is the one that runs.</param>
internal sealed class RhinoDocuments(int? fileVersion = null) : IDocuments
{
    public bool HoldsOnlyOne => OperatingSystem.IsWindows();

    public OpenDocument? Active => RhinoDoc.ActiveDoc is { } doc ? Describe(doc) : null;

    public IEnumerable<OpenDocument> All => RhinoDoc.OpenDocuments().Select(Describe);

    public void SetModified(uint serial, bool modified) => RhinoDoc.FromRuntimeSerialNumber(serial).Modified = modified;

    public bool Open(string path) => RhinoDoc.Open(path, out _) is not null;

    // WriteFile locks and backs up as the Save command does, but always renames the document.
    public bool Write(uint serial, string path, bool rename)
    {
        using var options = LiveWorkspace.Silent();
        options.UpdateDocumentPath = rename;
        options.FileVersion = fileVersion ?? options.FileVersion;
        var doc = RhinoDoc.FromRuntimeSerialNumber(serial);
        return rename ? doc.WriteFile(path, options) : doc.Write3dmFile(path, options);
    }

    public bool WriteEmptyModel(string path)
    {
        using var empty = new File3dm();
        empty.Settings.ModelUnitSystem = UnitSystem.Millimeters;
        empty.AllLayers.AddDefaultLayer("Default", System.Drawing.Color.Black);
        return empty.Write(path, RhinoApp.ExeVersion);
    }

    private static OpenDocument Describe(RhinoDoc doc) => new(doc.RuntimeSerialNumber, doc.Path ?? "", doc.Modified);
}
