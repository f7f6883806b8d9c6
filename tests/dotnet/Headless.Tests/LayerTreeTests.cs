namespace CadBridge.Headless.Tests;

public sealed class LayerTreeTests
{
    [Theory]
    [MemberData(nameof(Figures.Seeds), MemberType = typeof(Figures))]
    public void The_tree_follows_each_change_as_if_it_were_built_again(int seed)
    {
        var random = new Random(seed);
        using var bench = new Workbench();
        bench.Write(model =>
        {
            var tree = model.Layers;
            for (var step = 0; step < 200; step++)
            {
                Change(model, random, $"L{random.Next(12)}");
            }

            Assert.Same(tree, model.Layers);
            model.ForgetLayers();
            Assert.Equal(Describe(model.Layers), Describe(tree));
            Assert.All(tree, layer => Assert.Equal(layer, tree.Find(layer.FullPath)));
        });
    }

    private static void Change(HeadlessModel model, Random random, string name)
    {
        ModelLayer Any() => model.Layers.ElementAt(random.Next(model.Layers.Count));
        Action[] changes =
        [
            () => model.AddLayer(name, parent: Any()),
            () => model.AddLayer(name),
            () => model.UpdateLayer(Any() with { Name = name, Locked = random.Next(2) == 0 }),
            () => model.UpdateLayer(Any() with { ParentId = Any().Id }),
            () => model.DeleteLayer(Any()),
        ];

        // Many are refused, as for a name that is taken.
        Assert.True(Record.Exception(changes[random.Next(changes.Length)]) is null or CadException { Code: Codes.InvalidInput });
    }

    private static IEnumerable<string> Describe(LayerTree tree) =>
        tree.Select(layer => $"{layer.Index} {layer} {layer.IsEditable} {string.Join(',', tree.ChildrenOf(layer))}");
}
