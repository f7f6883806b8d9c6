using System.Text.Json;

namespace CadBridge.Canvas;

/// <summary>Gives objects their values: a slider's number, a panel's text, the data of an input.</summary>
internal sealed class ValuePlanner(Graph graph)
{
    /// <summary>The first value of a new object.</summary>
    public Planned Fill(Node node, Create create)
    {
        var set = new SetValue(Value: FirstValue(node, create), Min: create.Min, Max: create.Max, Decimals: create.Decimals);
        if (node.Content is Slider)
        {
            var number = NumberOf(set);
            return Slide(node, Sliders.New(number, set.Min, set.Max, set.Decimals), number);
        }

        RefuseRange(node, set);
        if (set.Value is null)
        {
            return new(node);
        }

        if (node.Kind == NodeKind.Component)
        {
            throw CadException.Invalid($"{node.Label} holds no value of its own. Set one of its inputs by name.");
        }

        return Set(node, set);
    }

    public Planned Set(Node node, SetValue set)
    {
        // A slider, toggle or list has only its output, so a port that the caller names must be that one.
        if (node.Content is not (null or Panel) && (set.InputIndex > 0 || set.InputName.OrNull() is not null))
        {
            node.Port(Side.Output, set.InputIndex, set.InputName);
        }

        if (node.Content is Slider slider && (set.Value is not null || HasRange(set)))
        {
            var number = NumberOf(set);
            return Slide(node, Sliders.Change(slider, number, set.Min, set.Max, set.Decimals), number);
        }

        RefuseRange(node, set);
        var value = set.Value ?? throw CadException.Invalid("Give a value.");
        Planned Hold(Content content) => new(graph.Put(node with { Content = content }));
        switch (node.Content)
        {
            case Toggle:
                return Hold(new Toggle(InputValues.Boolean(value)));
            case ValueList list:
                return Hold(list.Choose(value));
            case Scribble:
                return Hold(new Scribble(InputValues.Text(value)));
            case Panel:
                var shown = node.Port(Side.Input, set.InputIndex, set.InputName);
                return Hold(new Panel(InputValues.Text(value))) with { Disconnected = graph.Cut(shown, _ => true) };
            default:
                var input = node.Port(Side.Input, set.InputIndex, set.InputName);
                return Store(input, InputValues.Read(graph.Input(input), value));
        }
    }

    /// <summary>A wired input ignores what it stores, so its wires go.</summary>
    public Planned Store(PortRef input, IReadOnlyList<object> values)
    {
        graph.Stored[input] = values;
        return new(graph[input.Node]) { Input = graph.Input(input).Name, Disconnected = graph.Cut(input, _ => true) };
    }

    private Planned Slide(Node node, Slider slider, double? asked) =>
        new(graph.Put(node with { Content = slider }))
        {
            Requested = asked is { } number && (decimal)number != slider.Value ? asked : null,
        };

    private static JsonElement? FirstValue(Node node, Create create)
    {
        if ((create.Content ?? create.Text) is not { } text)
        {
            return create.Value;
        }

        if (node.Content is not (Panel or Scribble) || create.Value is not null)
        {
            throw CadException.Invalid(
                $"Only a panel or a scribble takes content or text, in place of a value. This is a {node.Type.Name}.");
        }

        return JsonSerializer.SerializeToElement(text);
    }

    private static double? NumberOf(SetValue set) => set.Value is { } given ? InputValues.Number(given) : null;

    private static bool HasRange(SetValue set) => (set.Min ?? set.Max ?? set.Decimals) is not null;

    private static void RefuseRange(Node node, SetValue set)
    {
        if (HasRange(set))
        {
            throw CadException.Invalid($"Only a slider takes min, max and decimals. This is {node.Label}.");
        }
    }
}
