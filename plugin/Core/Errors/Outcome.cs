namespace CadBridge.Core;

/// <summary>What an operation did to the document.</summary>
public enum Outcome
{
    NotStarted,
    Running,
    RolledBack,
    Committed,
    Unknown,
}
