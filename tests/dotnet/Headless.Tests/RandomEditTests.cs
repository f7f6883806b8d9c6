using System.Collections.Immutable;
using Rhino.Geometry;

namespace CadBridge.Headless.Tests;

/// <summary>Random edits, failures, undo, redo, saves and recoveries, held against a plain record of what should be there.</summary>
public sealed class RandomEditTests
{
    // Few names, so that layers are often renamed into one that another has just given up.
    private static readonly string[] LayerNames = ["A", "B", "C", "D"];

    public static TheoryData<int> Seeds { get; } = [.. Enumerable.Range(1, 8)];

    [Theory]
    [MemberData(nameof(Seeds))]
    public void The_model_and_its_file_always_match_the_reference(int seed)
    {
        var random = new Random(seed);
        using var bench = new Workbench();
        bench.Document.Save();
        bench.Document.Open(bench.ModelPath);
        List<Reference> history = [Read(bench.Model)];
        var (position, saved) = (0, history[0]);
        for (var step = 0; step < 250; step++)
        {
            switch (random.Next(20))
            {
                case < 3:
                    Assert.Equal(position > 0, bench.Document.Undo());
                    position = Math.Max(0, position - 1);
                    break;
                case < 5:
                    Assert.Equal(position < history.Count - 1, bench.Document.Redo());
                    position = Math.Min(history.Count - 1, position + 1);
                    break;
                case < 8:
                    Assert.Throws<TimeoutException>(() => bench.Write(model =>
                    {
                        Edits(model, history[position], random);
                        throw new TimeoutException();
                    }));
                    break;
                case 8:
                    bench.Document.Save();
                    saved = history[position];
                    var reopened = new HeadlessModel(SourceFile.Read(bench.ModelPath, bench.ModelPath), bench.ModelPath);
                    Assert.Equal(saved.Lines().Order(), Read(reopened).Lines().Order());
                    if (random.Next(2) == 0)
                    {
                        bench.Document.Open(bench.ModelPath);
                        (history, position) = ([saved = Read(bench.Model)], 0);
                    }

                    break;
                case 9 when bench.Document.HasUnsavedChanges:
                    bench.Restart();
                    bench.Host.Recover(bench.ModelPath);
                    break;
                default:
                    bench.Write(model => history = [.. history.Take(position + 1), Edits(model, history[position], random)]);
                    position++;
                    break;
            }

            Assert.Equal(history[position].Lines(), Read(bench.Model).Lines());
            Assert.Equal(!ReferenceEquals(history[position], saved), bench.Document.HasUnsavedChanges);
            Assert.Equal(
                history[position].Marks.Where(mark => mark.Name == "0").Select(mark => mark.Id),
                bench.Model.FindByName("0").Select(item => item.Id));
        }
    }

    private static Reference Edits(IModel model, Reference state, Random random) =>
        Enumerable.Range(0, random.Next(1, 5)).Aggregate(state, (current, _) => Edit(model, current, random));

    private static Reference Edit(IModel model, Reference state, Random random)
    {
        var mark = state.Marks.IsEmpty ? null : state.Marks[random.Next(state.Marks.Count)];
        var layer = model.Layers.Get(state.Layers.Values.Order(StringComparer.Ordinal).ElementAt(random.Next(state.Layers.Count)));
        var (number, freeName) = (random.Next(4), LayerNames.Except(state.Layers.Values).FirstOrDefault());
        var name = FormattableString.Invariant($"{number}");
        switch (random.Next(9))
        {
            case 0 when mark is not null:
                model.Delete(mark.Id);
                return state with { Marks = state.Marks.Remove(mark) };
            case 1 when mark is not null:
                model.Transform(mark.Id, Transform.Translation(number, 0, 0));
                return state with { Marks = state.Marks.Replace(mark, mark with { X = mark.X + number }) };
            case 2 when mark is not null:
                model.Edit(mark.Id, attributes => (attributes.Name, attributes.LayerIndex) = (name, layer.Index));
                return state with { Marks = state.Marks.Replace(mark, mark with { Name = name, Layer = layer.Id }) };
            case 3 when freeName is not null:
                return state with { Layers = state.Layers.Add(model.AddLayer(freeName).Id, freeName) };
            case 4 when freeName is not null:
                model.UpdateLayer(layer with { Name = freeName });
                return state with { Layers = state.Layers.SetItem(layer.Id, freeName) };
            case 5 when layer.Id != model.CurrentLayer.Id:
                var doomed = state.Marks.FindAll(item => item.Layer == layer.Id);
                doomed.ForEach(item => model.Delete(item.Id));
                model.DeleteLayer(layer);
                return state with { Marks = state.Marks.RemoveRange(doomed), Layers = state.Layers.Remove(layer.Id) };
            case 6:
                var had = state.Text.Contains(name);
                model.SetUserText(name, had ? null : "set");
                return state with { Text = had ? state.Text.Remove(name) : state.Text.Add(name) };
            default:
                var id = model.Add(new Point(new Point3d(number, 0, 0)), name, layer.Name);
                return state with { Marks = state.Marks.Add(new(id, name, layer.Id, number)) };
        }
    }

    private static Reference Read(HeadlessModel model) => new(
        [.. model.Objects.Select(item => new Mark(item.Id, item.Name, item.Layer.Id, ((Point)item.Geometry).Location.X))],
        model.Layers.ToImmutableSortedDictionary(layer => layer.Id, layer => layer.Name),
        [.. model.UserText.Keys]);

    private sealed record Mark(Guid Id, string Name, Guid Layer, double X);

    private sealed record Reference(
        ImmutableList<Mark> Marks, ImmutableSortedDictionary<Guid, string> Layers, ImmutableSortedSet<string> Text)
    {
        public List<string> Lines() => [.. Marks.Select(mark => mark.ToString()), .. Layers.Select(layer => layer.ToString()), .. Text];
    }
}
