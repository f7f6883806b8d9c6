namespace CadBridge.Core;

/// <summary>The kinds of free-form code a command can run, which a policy may turn off.</summary>
[Flags]
public enum CodeKinds
{
    None = 0,
    CSharp = 1,
    Python = 2,
    Macro = 4,
}
