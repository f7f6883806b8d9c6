namespace CadBridge.Core;

/// <summary>How a command reaches the document, which decides its thread and its transaction.</summary>
public enum Access
{
    /// <summary>Never touches the document, so it skips the queue and the main thread.</summary>
    Background,

    /// <summary>Our own code that only looks.</summary>
    Read,

    /// <summary>A caller's code that should only look: whatever it changes is rolled back.</summary>
    Query,

    /// <summary>One transaction and one undo step, rolled back on failure.</summary>
    Write,

    /// <summary>Changes what no transaction can hold (history, files), so it has none and cannot join a batch.</summary>
    Standalone,
}
