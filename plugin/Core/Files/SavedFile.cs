using System.Text.Json.Nodes;

namespace CadBridge.Core;

/// <param name="Version">The 3dm version written, such as 8.</param>
/// <param name="Note">What the caller must know, such as that this is not the version the file had.</param>
public sealed record SavedFile(int? Version = null, string? BackupPath = null, string? Note = null)
{
    /// <summary>Says in the receipt of a script that saved what save_document would have said.</summary>
    public void Annotate(JsonObject receipt)
    {
        if (Note is not null && (bool?)receipt["saved"] == true)
        {
            receipt["saveNote"] = BackupPath is null ? Note : $"{Note} Backup: {BackupPath}";
        }
    }
}
