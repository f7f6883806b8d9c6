using Rhino.FileIO;

namespace CadBridge.Headless;

/// <summary>A table whose edits are held apart from the file that was read.</summary>
internal interface IFileTable
{
    /// <summary>Repeats the edits on a fresh copy of that file, before its objects are written.</summary>
    void WriteTo(File3dm file);
}
