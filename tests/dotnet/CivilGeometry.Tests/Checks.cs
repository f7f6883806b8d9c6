using System.Globalization;

namespace CadBridge.CivilGeometry.Tests;

internal static class Checks
{
    /// <summary>Tries a property on a few seeds, or on as many as CADBRIDGE_SEEDS says, and names the one that fails.</summary>
    public static void ForSeeds(int count, Action<Random, PlanPoint> property)
    {
        count = Environment.GetEnvironmentVariable("CADBRIDGE_SEEDS") is { } asked ? int.Parse(asked, CultureInfo.InvariantCulture) : count;
        for (var seed = 0; seed < count; seed++)
        {
            if (Record.Exception(() => property(new(seed), Grounds.OriginFor(seed))) is { } failure)
            {
                throw new InvalidOperationException($"Seed {seed} fails.", failure);
            }
        }
    }

    public static void Near(PlanPoint expected, PlanPoint actual, double tolerance = 1e-7) =>
        Assert.True(expected.DistanceTo(actual) <= tolerance, $"Expected {expected}, but got {actual}.");

    public static void Refused(string cause, Func<object?> action) =>
        Assert.Contains(cause, Assert.Throws<GeometryException>(action).Message, StringComparison.Ordinal);

    /// <summary>The triangles cover the area once, and meet edge to edge within that many rings.</summary>
    public static void Covers(Tin tin, double area, int rings = 1)
    {
        Assert.All(tin.Triangles(), triangle => Assert.True(triangle.Area2D > 0));
        Assert.Equal(area, tin.Statistics.Area2D, 1e-4);
        Assert.Equal(rings, tin.Borders().Length);
    }
}
