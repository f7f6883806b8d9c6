namespace CadBridge.CivilApi;

/// <summary>For collections that are a count and an indexer.</summary>
internal static class Listing
{
    public static IEnumerator<T> Of<T>(int count, Func<int, T> at) => Enumerable.Range(0, count).Select(at).GetEnumerator();

    public static int Checked(int index, int count) =>
        index >= 0 && index < count ? index : throw new ArgumentOutOfRangeException(nameof(index));
}
