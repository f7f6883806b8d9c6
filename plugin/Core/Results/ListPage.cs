using System.Collections;
using System.Collections.ObjectModel;
using System.Reflection;

namespace CadBridge.Core;

/// <summary>
/// How a skill's page knows its whole list. Skills also run in plugins that have none of our types and take only an
/// <see cref="IList"/>, so a page is a read-only view of an array segment. A slot outside it may hold a function of its index.
/// </summary>
internal static class ListPage
{
    /// <summary>Null unless the value is a page.</summary>
    public static (int Count, IEnumerable<object?> Items)? WholeOf(object value)
    {
        var segment = Is(value, typeof(ReadOnlyCollection<>)) ? Property(value, "Items") : null;
        return Is(segment, typeof(ArraySegment<>)) && Property(segment!, nameof(ArraySegment<object>.Array)) is Array whole
            ? (whole.Length, whole.Cast<object?>().Select((item, index) => item is Func<int, object> make ? make(index) : item))
            : null;
    }

    private static bool Is(object? value, Type generic) =>
        value?.GetType() is { IsGenericType: true } type && type.GetGenericTypeDefinition() == generic;

    private static object? Property(object value, string name) =>
        value.GetType().GetProperty(name, BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic)!.GetValue(value);
}
