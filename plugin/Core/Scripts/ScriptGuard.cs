using System.ComponentModel;
using System.Diagnostics;
using System.Runtime.CompilerServices;

namespace CadBridge.Core;

/// <summary>
/// Stops a running script. The compiler puts calls to the static members into every loop, function, catch and finally.
/// Once a script is stopped none of its catch clauses apply, and its finally blocks get a moment to clean up.
/// </summary>
[EditorBrowsable(EditorBrowsableState.Never)]
public sealed class ScriptGuard : IDisposable
{
    // Handlers run on top of the stack that threw, so each throw from one digs deeper. The runtime's probe leaves 128 KB.
    private const int CleanUpStackBytes = 64 << 10;

    // Unwinding takes time in the square of the depth, so a thread with a large stack is not allowed to fill it.
    private const int MaxStackBytes = 512 << 10;
    private const int ShortSequence = 10_000;

    private static readonly TimeSpan CleanUpTime = TimeSpan.FromSeconds(1);

    [ThreadStatic]
    private static ScriptGuard? current;

    private readonly CancellationToken cancellation;
    private readonly MemoryWatch memory;
    private readonly nint stackLimit = StackAddress() - MaxStackBytes;
    private long stoppedAt;
    private nint stackFloor;
    private bool abandoned;
    private int ticks;

    internal ScriptGuard(long memoryLimit, CancellationToken cancellation)
    {
        this.cancellation = cancellation;
        memory = new(memoryLimit);
        current = this;
    }

    /// <summary>Why the script was stopped, if it was.</summary>
    internal CadException? Reason { get; private set; }

    /// <summary>Throws if the script must stop. Always true, so that it fits where an expression must go.</summary>
    public static bool Check()
    {
        if (current is { } guard && (guard.Reason is null ? guard.MustStop() : !guard.HasRoomToCleanUp()))
        {
            throw new OperationCanceledException(guard.Reason!.Message);
        }

        return true;
    }

    public static bool MayCatch() => current is not { } guard || (guard.Reason is null && !guard.MustStop());

    public static bool MayCleanUp() => MayCatch() || current!.HasRoomToCleanUp();

    /// <summary>Makes a long generated sequence stoppable, even where it is consumed without a lambda.</summary>
    public static IEnumerable<T> Watch<T>(IEnumerable<T> items) =>
        items.TryGetNonEnumeratedCount(out var count) && count <= ShortSequence ? items : items.Where(static _ => Check());

    public static void Sleep(int millisecondsTimeout) => Sleep(TimeSpan.FromMilliseconds(millisecondsTimeout));

    public static void Sleep(TimeSpan timeout)
    {
        current?.cancellation.WaitHandle.WaitOne(timeout);
        Check();
    }

    public void Dispose() => current = null;

    private bool MustStop()
    {
        if (cancellation.IsCancellationRequested)
        {
            Stop(Codes.Cancelled, "The script was stopped");
        }
        else if (!HasStack())
        {
            stackFloor = StackAddress() - CleanUpStackBytes;
            Stop(Codes.TransactionFailed, "Runaway recursion: give it a base case, or use a loop. The script was stopped");
        }
        else if (++ticks % 8 == 0 && memory.IsExceeded())
        {
            Stop(Codes.TransactionFailed, "The script holds too much memory: work on less at a time. It was stopped");
        }

        return Reason is not null;
    }

    private void Stop(string code, string message) => (Reason, stoppedAt) = (new(code, message), Stopwatch.GetTimestamp());

    private bool HasRoomToCleanUp()
    {
        var hasStack = stackFloor == 0 ? HasStack() : StackAddress() > stackFloor;
        abandoned |= !hasStack || Stopwatch.GetElapsedTime(stoppedAt) > CleanUpTime;
        return !abandoned;
    }

    private bool HasStack() => StackAddress() > stackLimit && RuntimeHelpers.TryEnsureSufficientExecutionStack();

    private static nint StackAddress()
    {
        byte local = 0;
        return Unsafe.ByteOffset(ref Unsafe.NullRef<byte>(), ref local);
    }
}
