using Grasshopper.Kernel;
using Grasshopper.Kernel.Undo;

namespace CadBridge.LiveCanvas;

/// <summary>Lets Grasshopper's Undo and Redo play the same steps that a rollback does.</summary>
internal sealed class UndoStep(Action undo, Action redo) : GH_UndoAction
{
    public override bool ExpiresSolution => true;

    public override bool ExpiresDisplay => true;

    protected override void Internal_Undo(GH_Document doc) => undo();

    protected override void Internal_Redo(GH_Document doc) => redo();
}
