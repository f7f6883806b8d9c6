namespace CadBridge.Core;

/// <summary>Lets a long computation notice that its call was cancelled or timed out, however deep it lies below the handler.</summary>
public sealed class Interruption : IDisposable
{
    [ThreadStatic]
    private static CancellationToken current;

    private readonly CancellationToken outer = current;

    /// <summary>Applies to this thread until it is disposed.</summary>
    public Interruption(CancellationToken cancellation) => current = cancellation;

    /// <summary>For code that takes a token of its own.</summary>
    public static CancellationToken Token => current;

    public static void Check() => current.ThrowIfCancellationRequested();

    public void Dispose() => current = outer;
}
