namespace CadBridge.Core;

/// <summary>Tells when one script holds too much memory, managed or native. Cheap enough to ask in every loop.</summary>
internal sealed class MemoryWatch(long limit)
{
    private const long ManagedStep = 32 << 20;
    private const long NativeStep = 256 << 20;
    private const int NativeIntervalMs = 100;

    private readonly long managedCeiling = GC.GetTotalMemory(forceFullCollection: false) + limit;
    private long nextManagedCheck;
    private long nextNativeCheck = Environment.TickCount64 + NativeIntervalMs;
    private long? firstSize;
    private long collectedAt;

    public bool IsExceeded() => HoldsTooMuchManaged() || HasGrownTooMuch();

    private bool HoldsTooMuchManaged()
    {
        var allocated = GC.GetAllocatedBytesForCurrentThread();
        if (allocated < nextManagedCheck)
        {
            return false;
        }

        nextManagedCheck = allocated + ManagedStep;
        return GC.GetTotalMemory(forceFullCollection: false) > managedCeiling
            && GC.GetTotalMemory(forceFullCollection: true) > managedCeiling;
    }

    // Geometry lies in native memory behind small wrappers, so the collector neither counts it nor hurries to free it.
    private bool HasGrownTooMuch()
    {
        if (Environment.TickCount64 < nextNativeCheck)
        {
            return false;
        }

        var size = Environment.WorkingSet;
        var growth = size - (firstSize ??= size);
        if (growth > collectedAt + Math.Min(NativeStep, limit / 4))
        {
            collectedAt = growth;
            GC.Collect(1);
        }

        nextNativeCheck = Environment.TickCount64 + NativeIntervalMs;
        return growth > 2 * limit;
    }
}
