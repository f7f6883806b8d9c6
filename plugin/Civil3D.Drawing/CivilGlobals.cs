using Autodesk.AutoCAD.ApplicationServices;
using Autodesk.AutoCAD.DatabaseServices;
using Autodesk.AutoCAD.EditorInput;
using Autodesk.Civil.ApplicationServices;

namespace CadBridge.Civil3D;

/// <summary>The globals of a Civil 3D script.</summary>
public sealed class CivilGlobals(CommandContext context) : ScriptGlobals(context)
{
    public Document Document { get; } = context.Get<Document>();

    /// <summary>Open for the whole script. The plugin commits it or rolls it back.</summary>
    public Transaction Transaction { get; } = context.Get<Transaction>();

    public CivilDocument CivilDoc { get; } = CivilApplication.ActiveDocument;

    public Database Database => Document.Database;

    public Editor Editor => Document.Editor;
}
