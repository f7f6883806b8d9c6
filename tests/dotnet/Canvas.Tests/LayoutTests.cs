namespace CadBridge.Canvas.Tests;

public sealed class LayoutTests : OnCanvas
{
    [Theory]
    [InlineData(1, 0, 220, 90)]
    [InlineData(2, 0, 1, 1)]
    [InlineData(3, 3, 220, 90)]
    [InlineData(4, 1, 60, 40)]
    public void Random_graphs_run_left_to_right_and_nothing_overlaps(int seed, int maxColumns, int xSpacing, int ySpacing)
    {
        var random = new Random(seed);
        Gh.BuildSum("users");
        var users = Gh.Canvas.Read().Select(node => node.Position).ToList();
        var components = Enumerable.Range(0, 150)
            .Select(index => new
            {
                alias = $"n{index}",
                component_name = index % 7 == 0 ? "Panel" : "Series",
                nickname = new string('w', random.Next(40)),
            });
        var connections = Enumerable.Range(0, 170)
            .Select(_ => random.Next(1, 150))
            .Select(to => new { source = $"n{random.Next(Math.Max(0, to - 30), to)}", target = $"n{to}" });
        Gh.Call(
            "gh_build_graph",
            new
            {
                components,
                connections,
                recompute = false,
                layout = new { max_columns = maxColumns, x_spacing = xSpacing, y_spacing = ySpacing },
            });

        var nodes = Gh.Canvas.Read();
        AssertNoOverlaps();
        Assert.Equal(users, nodes.Take(4).Select(node => node.Position));
        if (maxColumns == 0)
        {
            Assert.All(Wires(), wire => Assert.True(wire.From.X < wire.To.X));
        }
        else
        {
            Assert.InRange(nodes.Skip(4).Max(node => node.Bounds.Right), 0, maxColumns * 460);
        }
    }

    [Theory]
    [InlineData(1, true)]
    [InlineData(2, true)]
    [InlineData(3, false)]
    [InlineData(4, false)]
    public void A_shuffled_tree_is_drawn_without_crossings(int seed, bool merging)
    {
        int[] order = [.. Enumerable.Range(1, 31)];
        new Random(seed).Shuffle(order);
        var components = order.Select(index => new { alias = $"n{index}", component_name = "Addition" });
        var connections = order.Where(index => index > 1).Select(index => merging
            ? new { source = $"n{index}", target = $"n{index / 2}", target_input_index = index % 2 }
            : new { source = $"n{index / 2}", target = $"n{index}", target_input_index = 0 });
        Gh.Call("gh_build_graph", new { components, connections });
        Assert.Equal(0, Crossings());
    }

    [Theory]
    [MemberData(nameof(RollbackTests.Seeds), MemberType = typeof(RollbackTests))]
    public void A_shuffled_lattice_loses_most_of_its_crossings(int seed)
    {
        int[] rows = [.. Enumerable.Range(0, 8)];
        var random = new Random(seed);
        var cells = Enumerable.Range(0, 5).SelectMany(column =>
        {
            random.Shuffle(rows);
            return rows.Select((row, place) => (Column: column, Row: row, Place: place)).ToList();
        }).ToList();
        var components = cells.Select(cell => new
        {
            alias = $"n{cell.Column}_{cell.Row}",
            component_name = "Addition",
            position = new[] { cell.Column * 220, cell.Place * 90 },
        });
        var connections = cells.Where(cell => cell.Column > 0).SelectMany(cell => Enumerable.Range(0, cell.Row < 7 ? 2 : 1)
            .Select(port => new
            {
                source = $"n{cell.Column - 1}_{cell.Row + port}",
                target = $"n{cell.Column}_{cell.Row}",
                target_input_index = port,
            }));
        Gh.Call("gh_build_graph", new { components, connections });
        var tangled = Crossings();
        Assert.Equal(60, (int)Gh.Call("gh_layout_components")["edge_count"]!);
        Assert.InRange(Crossings(), 0, tangled / 10);
    }

    [Fact]
    public void Objects_without_a_position_go_beside_the_rest()
    {
        Assert.Equal("[40,40]", Gh.Call("gh_add_component", "{'component_name':'Addition'}")["position"].Text());
        Assert.Equal("[260,40]", Gh.Call("gh_add_component", "{'component_name':'Panel'}")["position"].Text());
        Assert.Equal("[-5,700]", Gh.Call("gh_add_component", "{'component_name':'Panel','position':[-5,700]}")["position"].Text());
        Gh.BuildSum();
        AssertNoOverlaps();
    }

    [Fact]
    public void Unwired_objects_form_a_grid()
    {
        var components = Enumerable.Range(0, 4).Select(index => new { alias = $"n{index}", component_name = "Toggle" });
        var built = Gh.Call("gh_build_graph", new { components, layout = new { start_position = new[] { 0, 0 } } });
        Assert.Equal("grid", (string?)built["layout"]!["style"]);
        Assert.Equal([new(0, 0), new(220, 0), new(0, 90), new(220, 90)], Gh.Canvas.Read().Select(node => node.Position));
    }

    [Fact]
    public void Only_the_listed_objects_move_unless_groups_are_included()
    {
        Gh.BuildSum();
        Gh.Mutate("{'op':'recompute'}", ",'groups':[{'alias':'g','targets':['a','b']}]");
        var (add, solves) = (Gh["add"].Position, Gh.Canvas.Solves);
        Assert.Equal(
            ["a"],
            Gh.Call(
                "gh_layout_components",
                new { component_ids = new[] { Gh["a"].Id }, start_position = new[] { 0, 900 } })["positions"].Each("alias"));
        Assert.Equal(
            2, (int)Gh.Call("gh_layout_components", new { component_ids = new[] { Gh["a"].Id }, include_groups = true })["layout_count"]!);
        Assert.Equal(0, (int)Gh.Call("gh_layout_components", "{'component_ids':[]}")["layout_count"]!);
        Assert.Equal(0, (int)Gh.Call("gh_expire_solution", "{'component_ids':[]}")["expired_count"]!);
        Assert.Contains(
            "include_groups", Gh.Refused("INVALID_INPUT", "gh_layout_components", new { component_ids = new[] { Gh["g"].Id } }));
        Assert.Equal((add, solves), (Gh["add"].Position, Gh.Canvas.Solves));
        AssertNoOverlaps();
    }

    [Fact]
    public void Nothing_lands_inside_a_group_that_stays()
    {
        Add("top", "Toggle", ",'position':[0,0]");
        Add("bottom", "Toggle", ",'position':[400,600]");
        Gh.Mutate(
            "{'op':'create','alias':'new','component_name':'Toggle'}",
            ",'groups':[{'alias':'g','targets':['top','bottom']}],'layout':{'start_position':[150,200]}");
        Assert.False(Gh["new"].Bounds.Overlaps(Gh["g"].Bounds));
    }

    private void AssertNoOverlaps()
    {
        var nodes = Gh.Canvas.Read().Where(node => node.Kind != NodeKind.Group).ToList();
        Assert.All(nodes, node => Assert.DoesNotContain(nodes, other => other.Id != node.Id && other.Bounds.Overlaps(node.Bounds)));
    }

    private List<(Xy From, Xy To)> Wires()
    {
        var bounds = Gh.Canvas.Read().ToDictionary(node => node.Id, node => node.Bounds);
        return [.. Gh.Canvas.Read().SelectMany(node => node.Inputs.SelectMany((port, index) => port.Sources.Select(source => (
            new Xy(bounds[source.Node].Right, bounds[source.Node].Top + (bounds[source.Node].Height / 2)),
            new Xy(node.Bounds.Left, node.Bounds.Top + (node.Bounds.Height * (index + 0.5) / node.Inputs.Length))))))];
    }

    /// <summary>Counted on the straight lines between ports, apart from how the layout itself counts.</summary>
    private int Crossings()
    {
        static double Turn((Xy From, Xy To) line, Xy point) =>
            ((line.To.X - line.From.X) * (point.Y - line.From.Y)) - ((line.To.Y - line.From.Y) * (point.X - line.From.X));
        var wires = Wires();
        return wires.Sum(one =>
            wires.Count(other => Turn(one, other.From) * Turn(one, other.To) < 0 && Turn(other, one.From) * Turn(other, one.To) < 0)) / 2;
    }
}
