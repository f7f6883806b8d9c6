using System.Collections.Immutable;
using System.Drawing;
using System.Globalization;

namespace CadBridge.Canvas.Tests;

/// <summary>All that a saved definition holds about one object.</summary>
public sealed record Entry(Node Node, ImmutableDictionary<int, IReadOnlyList<object>> Stored, string? Script);

public sealed record Computed(List<List<object?>> Branches, RuntimeMessage[] Messages);

/// <summary>Computes the last output of each object, matching the items of its inputs by position.</summary>
public sealed class Solver(Dictionary<Guid, Entry> entries, Dictionary<Guid, Computed> results, MemoryHost host)
{
    public static Item? ItemOf(object? value, MemoryHost host)
    {
        static double[] Triple(Xyz at) => [at.X, at.Y, at.Z];
        Guid? Bake(BakeTarget target) => value is Shape { Size: < 0 } ? null : host.AddToRhino(value!, target);
        return value switch
        {
            null => null,
            PointValue point => new("Point", () => Triple(point.At)) { Bake = Bake },
            VectorValue vector => new("Vector", () => Triple(vector.Along)),
            PlaneValue plane =>
                new("Plane", () => new { Origin = Triple(plane.Origin), XAxis = Triple(plane.XAxis), YAxis = Triple(plane.YAxis) }),
            DomainValue domain => new("Domain", () => new[] { domain.Start, domain.End }),
            Color colour => new("Colour", () => new int[] { colour.R, colour.G, colour.B }),
            Shape shape => new(shape.Type, () => new { Radius = shape.Size }) { IsSolid = () => shape.Solid, Bake = Bake },
            _ => new(value switch { string => "Text", int => "Integer", bool => "Boolean", _ => "Number" }, () => value),
        };
    }

    public Computed Solve(Guid id)
    {
        if (results.TryGetValue(id, out var known))
        {
            return known;
        }

        results[id] = new([], []);
        var entry = entries[id];
        var computed = entry.Node.Enabled == true ? Compute(entry) : new([], []);
        return results[id] = entry.Node.Outputs is [.., var output]
            ? computed with { Branches = Mapped(computed.Branches, output.Flags) }
            : computed;
    }

    private static List<List<object?>> Mapped(List<List<object?>> branches, PortFlags flags) => [.. (flags.Mapping switch
    {
        Mapping.Flatten => [[.. branches.SelectMany(items => items)]],
        Mapping.Graft => [.. branches.SelectMany(items => items).Select(item => new List<object?> { item })],
        _ => branches,
    }).Select(items => flags.Reverse ? [.. Enumerable.Reverse(items)] : items)];

    private static object Evaluate(string expression) => expression.StartsWith('"') ? expression.Trim('"')
        : bool.TryParse(expression, out var flag) ? flag : double.Parse(expression, CultureInfo.InvariantCulture);

    private Computed Compute(Entry entry)
    {
        var part = Parts.Of(entry.Node.Type.Id);
        var inputs = entry.Node.Inputs.Select((port, index) => Mapped(Collect(entry, index, part), port.Flags)).ToList();
        if (entry.Node.Kind == NodeKind.Parameter)
        {
            return new(entry.Node.Content switch
            {
                Slider slider => [[(double)slider.Value]],
                Toggle toggle => [[toggle.Value]],
                ValueList list => [[.. list.Items.Where(item => item.Selected).Select(item => Evaluate(item.Expression))]],
                Panel panel when entry.Node.Inputs[0].Sources.IsEmpty => [[panel.Text]],
                _ => inputs[0],
            }, []);
        }

        var lists = inputs.ConvertAll(branches => branches.SelectMany(items => items).OfType<object>().ToList());
        if (lists.FindIndex(items => items.Count == 0) is var empty and >= 0)
        {
            return new([], [new(MessageLevel.Warning, $"Input parameter {entry.Node.Inputs[empty].Nickname} failed to collect data")]);
        }

        // The only program that a script here can be is its first input times the number after its last asterisk.
        var compute = part.Compute
            ?? (items => [Parts.Number(items[0]) * Parts.Number(entry.Script!.Split('*')[^1].Trim(' ', ';', '\r', '\n'))]);
        try
        {
            var rows = Enumerable.Range(0, lists.Select(items => items.Count).DefaultIfEmpty().Max());
            return new([[.. rows.SelectMany(row => compute([.. lists.Select(items => items[Math.Min(row, items.Count - 1)])]))]], []);
        }
        catch (SystemException error)
        {
            return new([], [new(MessageLevel.Error, error.Message)]);
        }
    }

    private List<List<object?>> Collect(Entry entry, int input, Part part) => entry.Node.Inputs[input].Sources is { IsEmpty: false } sources
        ? [.. sources.SelectMany(source => Solve(source.Node).Branches)]
        : entry.Stored.TryGetValue(input, out var values)
            ? [[.. values.Select(value => value is RhinoReference link ? host.Rhino.GetValueOrDefault(link.Id).Value : value)]]
        : part.Defaults?.ElementAtOrDefault(input) is { } usual ? [[usual]] : [];
}
