using CadBridge.Core;

namespace CadBridge.Modeling;

/// <summary>What lies around the model and outside any transaction: history, files and windows.</summary>
internal interface IWorkspace : IDocumentFile
{
    /// <summary>The active viewport's name and camera, where the host has one.</summary>
    object? ActiveView => null;

    int? GrasshopperDefinitionCount => null;

    /// <summary>Takes back one step. False when there is none.</summary>
    bool Undo();

    bool Redo();
}
