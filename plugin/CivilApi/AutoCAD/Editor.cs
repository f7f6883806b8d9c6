using Autodesk.AutoCAD.ApplicationServices;

namespace Autodesk.AutoCAD.EditorInput;

/// <summary>There is no user at this host: nothing is ever selected, and no one reads its command line.</summary>
public sealed class Editor
{
    internal Editor(Document document) => Document = document;

    public Document Document { get; }

    public PromptSelectionResult SelectImplied() => new();

    public void WriteMessage(string message)
    {
    }

    public void WriteMessage(string message, params object[] parameter)
    {
    }
}

public enum PromptStatus
{
    Error = -5001,
    OK = 5100,
}

public sealed class PromptSelectionResult
{
    internal PromptSelectionResult()
    {
    }

    public PromptStatus Status => PromptStatus.Error;

    public SelectionSet? Value => null;
}

public abstract class SelectionSet
{
    private protected SelectionSet()
    {
    }

    public abstract ObjectId[] GetObjectIds();
}
