using System.Drawing;
using Rhino.Geometry;
using static CadBridge.Headless.Tests.Figures;

namespace CadBridge.Headless.Tests;

/// <summary>The bookkeeping around a boolean operation. The solids that Rhino would compute are supplied by each test.</summary>
public sealed class BooleanTests : IDisposable
{
    private readonly Workbench bench = new();
    private Guid wall, cutter, neighbour, stray;

    public BooleanTests() => bench.Write(model =>
    {
        model.AddLayer("Walls");
        wall = model.Add(Block(0, 0, 0, 4, 1, 3), "Wall", "Walls", Color.FromArgb(200, 0, 0));
        model.Edit(wall, attributes => attributes.SetUserString("Fire", "EI60"));
        cutter = model.Add(Block(3, -1, -1, 5, 2, 4), "Cutter");
        neighbour = model.Add(Block(-2, 0, 0, 0, 1, 3), "Neighbour");
        stray = model.Add(Block(20, 0, 0, 21, 1, 1), "Stray");
    });

    private Booleans Booleans => new(bench.Model, CancellationToken.None);

    public void Dispose() => bench.Dispose();

    [Fact]
    public void A_difference_keeps_the_data_of_its_base_and_the_cutters_that_missed()
    {
        var steps = Booleans.Difference(wall, [stray, cutter, neighbour], operands =>
        {
            Assert.Equal([12, 30], operands.Select(brep => Math.Round(Measure.Volume(brep).Amount, 9)));
            return [Block(0, 0, 0, 3, 1, 3)];
        });
        bench.Write(_ => Booleans.Store(steps, null, deleteSources: true));
        Assert.Equal(["Neighbour", "Stray", "Wall"], bench.Model.Objects.Select(item => item.Name).Order());
        var cut = bench.Model.Get("Wall");
        Assert.Equal(
            ("Walls", "EI60", 200, 3), (cut.Layer.Name, cut.UserText["Fire"], (int)cut.Attributes.ObjectColor.R, cut.BoundingBox.Max.X));
    }

    [Fact]
    public void A_union_gives_each_group_the_data_of_its_own_first_object()
    {
        var twin = Guid.Empty;
        bench.Write(model => twin = model.Add(Block(21, 0, 0, 22, 1, 1), "Twin"));
        var steps = Booleans.Union(
            [wall, stray, neighbour, twin],
            operands => [operands.Select(brep => Bounds.Of(brep).Box).Aggregate(BoundingBox.Union).ToBrep()]);
        bench.Write(_ => Booleans.Store(steps, null, deleteSources: true));
        Assert.Equal(
            [("Cutter", 2.0), ("Stray", 2.0), ("Wall", 6.0)],
            bench.Model.Objects.Select(item => (item.Name, item.BoundingBox.Diagonal.X)).Order());
    }

    [Fact]
    public void An_intersection_narrows_operand_by_operand_and_may_keep_its_sources()
    {
        var third = Guid.Empty;
        bench.Write(model => third = model.Add(Block(0, 0, 0, 9, 9, 1)));
        var steps = Booleans.Intersection(
            [wall, cutter, third], (common, next) => [BoundingBox.Intersection(Bounds.Of(common[0]).Box, Bounds.Of(next).Box).ToBrep()]);
        bench.Write(_ => Booleans.Store(steps, "Core", deleteSources: false));
        Assert.Equal(6, bench.Model.ObjectCount);
        Assert.Equal(new BoundingBox(3, 0, 0, 4, 1, 1), bench.Model.Get("Core").BoundingBox);
    }

    [Fact]
    public void What_cannot_be_used_or_gives_no_closed_result_is_refused()
    {
        var mesh = Guid.Empty;
        bench.Write(model => mesh = model.Add(Kernel.Mesh(Block(1, 0, 0, 2, 1, 1), 0)));
        static Brep[] Unreached(Brep[] operands) => throw new InvalidOperationException("The operands should have been refused.");
        Refused(Codes.InvalidInput, () => Booleans.Union([wall, cutter, mesh], Unreached));
        Refused(Codes.InvalidInput, () => Booleans.Union([wall, wall], Unreached));
        Refused(Codes.InvalidInput, () => Booleans.Difference(wall, [cutter, wall], Unreached));
        Refused(Codes.GeometryFailed, () => Booleans.Union([wall, stray], Unreached));
        Refused(Codes.GeometryFailed, () => Booleans.Difference(wall, [neighbour], Unreached));
        Refused(Codes.GeometryFailed, () => Booleans.Difference(wall, [cutter], _ => null));
        Refused(Codes.GeometryFailed, () => Booleans.Difference(wall, [cutter], _ => []));
        Refused(Codes.GeometryFailed, () => Booleans.Difference(wall, [cutter], operands => [operands[0].Faces[0].DuplicateFace(false)]));
    }

    [Fact]
    public void A_locked_cutter_takes_the_whole_operation_back()
    {
        bench.Write(model => model.Edit(cutter, attributes => attributes.Mode = Rhino.DocObjects.ObjectMode.Locked));
        var steps = Booleans.Difference(wall, [cutter], _ => [Block(0, 0, 0, 3, 1, 3)]);
        Refused(Codes.InvalidInput, () => bench.Write(_ => Booleans.Store(steps, null, deleteSources: true)));
        Assert.Equal(wall, bench.Model.Get("Wall").Id);
    }
}
