using Rhino.Geometry;

namespace CadBridge.Headless.Tests;

/// <summary>Rhino answers false both when a plane misses and when it fails to cut.</summary>
public sealed class MissedPlaneTests
{
    [Theory]
    [MemberData(nameof(Figures.Seeds), MemberType = typeof(Figures))]
    public void A_plane_through_a_shape_is_told_from_one_that_misses_or_only_rests_on_it(int seed)
    {
        var motion = new Random(seed).Motion();
        bool Cuts(Brep shape, double height)
        {
            var plane = new Plane(new(0, 0, height), Vector3d.ZAxis);
            plane.Transform(motion);
            return Sections.SurelyCuts(shape.Moved(motion), plane, Figures.Tolerance);
        }

        foreach (var shape in new[] { Figures.Block(0, 0, 0, 3, 4, 2), Figures.Ball(2), Figures.Can(1, 2) })
        {
            Assert.Equal((true, false, false, false), (Cuts(shape, 1), Cuts(shape, 2), Cuts(shape, 2.5), Cuts(shape, -30)));
        }

        var twoStoreys = Figures.Block(0, 0, 0, 1, 1, 1);
        twoStoreys.Append(Figures.Block(0, 0, 3, 1, 1, 4));
        Assert.Equal((false, true), (Cuts(twoStoreys, 2), Cuts(twoStoreys, 3.5)));
    }
}
