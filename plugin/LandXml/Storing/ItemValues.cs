using System.Collections;
using System.Text.Json;
using System.Text.Json.Serialization.Metadata;
using CadBridge.Core;

namespace CadBridge.LandXml.Storing;

/// <summary>Looks into items of any type, by the properties that <see cref="ItemJson"/> stores.</summary>
internal static class ItemValues
{
    // An arc is written as three points, and at national-grid coordinates its radius and sweep come back this far out.
    private const double Rounding = 1e-7;

    public static IList<JsonPropertyInfo> Properties(object value) => ItemJson.Options.GetTypeInfo(value.GetType()).Properties;

    public static JsonPropertyInfo Property(Item item, string name) =>
        Properties(item).FirstOrDefault(property => property.Name == name) ?? throw new JsonException($"{name} is unknown.");

    public static HashSet<long> Handles(IEnumerable<object?> values) => [.. values.SelectMany(Leaves).OfType<long>()];

    public static string Title(Item item) => item is PointItem { Name: "" } point
        ? FormattableString.Invariant($"Point {point.Number}")
        : $"{ItemJson.KindOf(item.GetType())} \"{Names.Shorten(item.Name)}\"";

    /// <summary>Every text and every handle in a value. Each number of type long is a handle.</summary>
    public static IEnumerable<object> Leaves(object? value) => value switch
    {
        string or long => [value],
        null or Tin or Segment or Pvi or VertexLine or ImmutableArray<SpacePoint> or ImmutableArray<PlanPoint> => [],
        IEnumerable list => list.Cast<object>().SelectMany(Leaves),
        _ => Properties(value).SelectMany(property => Leaves(property.Get!(value))),
    };

    /// <summary>The path to the first part of two values that differs by more than rounding, or null.</summary>
    public static string? Difference(object? first, object? second) => (first, second) switch
    {
        _ when ReferenceEquals(first, second) => null,
        (null, _) or (_, null) => "",
        _ when first.GetType() != second.GetType() => ".Type",
        (double one, double other) => Unless(IsClose(one, other)),
        (SpacePoint one, SpacePoint other) => Unless(IsClose(one, other)),
        (Segment one, Segment other) => Unless(IsClose(one, other)),
        (Tin one, Tin other) => Unless(HaveSameTriangles(one, other)),
        (IList one, IList other) => ListDifference(one, other),
        _ when Properties(first) is { Count: > 0 } properties => properties
            .Select(property => Difference(property.Get!(first), property.Get!(second)) is { } path ? $".{property.Name}{path}" : null)
            .FirstOrDefault(path => path is not null),
        _ => Unless(first.Equals(second)),
    };

    private static string? Unless(bool isSame) => isSame ? null : "";

    private static string? ListDifference(IList first, IList second) => first.Count != second.Count ? ".Length" : Enumerable
        .Range(0, first.Count)
        .Select(index => Difference(first[index], second[index]) is { } path ? FormattableString.Invariant($"[{index}]{path}") : null)
        .FirstOrDefault(path => path is not null);

    private static bool IsClose(double first, double second) => first.Equals(second) || Math.Abs(first - second) <= Rounding;

    private static bool IsClose(SpacePoint first, SpacePoint second) =>
        IsClose(first.X, second.X) && IsClose(first.Y, second.Y) && IsClose(first.Z, second.Z);

    private static bool IsClose(Segment first, Segment second) => first.Equals(second) || (first.Kind == second.Kind
        && IsClose(first.Start.At(first.Length), second.Start.At(second.Length))
        && IsClose(first.End.At(first.Sweep), second.End.At(second.Sweep))
        && IsClose(first.StartCurvature, second.StartCurvature)
        && IsClose(Angles.Turn(first.Heading, second.Heading), 0));

    // Reading leaves out points that no triangle uses, and may turn a sliver the other way.
    private static bool HaveSameTriangles(Tin first, Tin second)
    {
        var isSame = first.Corners.Length == second.Corners.Length;
        for (var corner = 0; isSame && corner < first.Corners.Length; corner += 3)
        {
            isSame = Match(corner, corner)
                && ((Match(corner + 1, corner + 1) && Match(corner + 2, corner + 2))
                    || (Match(corner + 1, corner + 2) && Match(corner + 2, corner + 1)));
        }

        return isSame;

        bool Match(int one, int other) => IsClose(first.Points[first.Corners[one]], second.Points[second.Corners[other]]);
    }
}
