using System.Runtime.CompilerServices;

namespace CadBridge.LandXml;

/// <summary>Values worked out from an item once. They are kept beside it, since a copy of a record would share its fields.</summary>
internal static class Derived
{
    public static TValue From<TItem, TValue>(TItem item, ConditionalWeakTable<TItem, TValue>.CreateValueCallback compute)
        where TItem : Item
        where TValue : class => Cache<TItem, TValue>.Values.GetValue(item, compute);

    private static class Cache<TItem, TValue>
        where TItem : Item
        where TValue : class
    {
        public static readonly ConditionalWeakTable<TItem, TValue> Values = [];
    }
}
