namespace CadBridge.Civil3D;

/// <summary>What Civil 3D says about a drawing's file.</summary>
/// <param name="DatabaseFilename">The template's path before the first save, and can be the autosave file's after one.</param>
public sealed record DrawingFile(string DocumentName, string DatabaseFilename, string Fingerprint, bool IsTitled, bool IsReadOnly)
{
    /// <summary>The drawing's own file, or empty when it has none.</summary>
    public string Path => IsTitled ? DocumentName : "";

    /// <summary>An unsaved drawing goes by its template, which is what clients read from Database.Filename.</summary>
    public DocumentIdentity Identity => new(
        IsTitled ? DocumentName : DatabaseFilename,
        Guid.TryParse(Fingerprint, out var fingerprint) ? fingerprint : Guid.Empty)
    {
        OtherPath = DatabaseFilename ?? "",
    };

    public void RequireSavable()
    {
        // Database.SaveAs writes the DWG format whatever the name, which would ruin an open DXF.
        if (!IsTitled || Path.EndsWith(".dxf", StringComparison.OrdinalIgnoreCase))
        {
            throw new CadException(
                Codes.SavePathRequired, "The drawing has no DWG file yet. Ask the user to save it once, or leave out saveDrawing.");
        }

        if (IsReadOnly)
        {
            throw new CadException(
                Codes.DrawingReadOnly, $"\"{Path}\" is open read-only. Ask the user to reopen it for writing, or leave out saveDrawing.");
        }
    }
}
