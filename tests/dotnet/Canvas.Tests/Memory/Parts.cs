using System.Drawing;
using System.Globalization;
using System.Security.Cryptography;
using System.Text;

namespace CadBridge.Canvas.Tests;

/// <param name="Compute">From one item of each input to the items of the last output.</param>
public sealed record Part(Node Prototype, Func<object[], IEnumerable<object?>>? Compute = null, object?[]? Defaults = null);

public sealed record Shape(string Type, double Size, bool Solid);

/// <summary>The component types of the in-memory canvas. Names and ports follow Grasshopper's, so that selftest plays on both.</summary>
public static class Parts
{
    private static readonly PlaneValue Ground = new(default, new(1, 0, 0), new(0, 1, 0));

    public static IReadOnlyList<Part> All { get; } =
    [
        Control("Number Slider", Builtin.Slider, new Slider(0.25m, 0, 1, 3), ValueKind.Number),
        Control("Boolean Toggle", Builtin.Toggle, new Toggle(false), ValueKind.Boolean),
        Control("Value List", Builtin.ValueList, new ValueList([new("One", "1", true), new("Two", "2", false)]), ValueKind.Generic),
        new(Parameter("Panel", ValueKind.Other, Builtin.Panel).Prototype with { Content = new Panel("") }),
        Parameter("Relay", ValueKind.Other, Builtin.Relay),
        new(Blank("Params/Util/Scribble", "Scribble", NodeKind.Annotation, Builtin.Scribble) with { Content = new Scribble("Note") }),
        new(Blank("Params/Util/Group", "", NodeKind.Group, Builtin.Group) with
        {
            Content = new Group([], Color.FromArgb(150, 170, 135, 255)),
        }),
        .. Enum.GetValues<ValueKind>().Where(kind => kind != ValueKind.Other).Select(kind => Parameter(NameOf(kind), kind)),
        Component("Params/Input/MD Slider", "MD Slider", [], Port("Point", "P", ValueKind.Point), _ => []),
        Arithmetic("Addition", "A+B", (a, b) => a + b),
        Arithmetic("Multiplication", "A×B", (a, b) => a * b),
        Arithmetic("Division", "A/B", (a, b) => b == 0 ? throw new DivideByZeroException("Division by zero") : a / b),
        Arithmetic("Power", "Pow", Math.Pow),
        Obsolete(Arithmetic("Addition", "Old", (a, b) => a + b)),
        Component(
            "Sets/Sequence/Series",
            "Series",
            [Port("Start", "S", ValueKind.Number), Port("Step", "N", ValueKind.Number), Port("Count", "C", ValueKind.WholeNumber)],
            Port("Series", "S", ValueKind.Number),
            items => Enumerable.Range(0, (int)Number(items[2])).Select(index => (object)(Number(items[0]) + (index * Number(items[1])))),
            [0.0, 1.0, 10]),
        Component(
            "Vector/Point/Construct Point",
            "Pt",
            [.. "XYZ".Select(axis => Port($"{axis} coordinate", $"{axis}", ValueKind.Number))],
            Port("Point", "Pt", ValueKind.Point),
            items => [new PointValue(new(Number(items[0]), Number(items[1]), Number(items[2])))],
            [0.0, 0.0, 0.0]),
        Solid("Curve/Primitive/Circle", "Cir", "Circle", solid: false),
        Solid("Surface/Primitive/Sphere", "Sph", "Surface", solid: true),
        Component(
            "Test/Ports/Twins",
            "Twins",
            [Port("Lower", "a", ValueKind.Number), Port("Upper", "A", ValueKind.Number), Port("Upper", "U", ValueKind.Number)],
            Port("Out", "O", ValueKind.Number),
            _ => []),
        new(Blank("Maths/Script/C# Script", "C#", NodeKind.Component) with
        {
            Inputs = [Port("x", "x", ValueKind.Generic), Port("y", "y", ValueKind.Generic)],
            Outputs = [Port("out", "out", ValueKind.Text), Port("a", "a", ValueKind.Generic)],
            DynamicPorts = true,
        }, null, [0.0, 0.0]),
    ];

    public static Part Of(Guid type) => All.First(part => part.Prototype.Type.Id == type);

    public static double Number(object item) => Convert.ToDouble(item, CultureInfo.InvariantCulture);

    public static Port Port(string name, string nickname, ValueKind kind) =>
        new(name, nickname, $"The {name}", NameOf(kind), "item", false) { Holds = kind };

    private static string NameOf(ValueKind kind) =>
        kind switch { ValueKind.WholeNumber => "Integer", ValueKind.Generic or ValueKind.Other => "Data", _ => kind.ToString() };

    private static Node Blank(string path, string nickname, NodeKind kind, Builtin builtin = Builtin.None)
    {
        var names = path.Split('/');
        var id = new Guid(SHA256.HashData(Encoding.UTF8.GetBytes(path + nickname)).AsSpan(0, 16));
        var type = new ComponentType(id, names[2], nickname, $"Makes a {names[2]}", names[0], names[1])
        {
            Builtin = builtin,
            Hidden = builtin is Builtin.Group or Builtin.Relay,
        };
        return new(Guid.Empty, type, kind, nickname, default, default)
        {
            Enabled = kind is NodeKind.Component or NodeKind.Parameter ? true : null,
        };
    }

    private static Part Parameter(string name, ValueKind kind, Builtin builtin = Builtin.None) =>
        new(Blank($"Params/Primitive/{name}", name, NodeKind.Parameter, builtin) with
        {
            Inputs = [Port(name, name, kind)],
            Outputs = [Port(name, name, kind)],
            Preview = kind >= ValueKind.Point ? true : null,
        });

    private static Part Control(string name, Builtin builtin, Content content, ValueKind kind) =>
        new(Parameter(name, kind, builtin).Prototype with { Inputs = [], Content = content, Nickname = "" });

    private static Part Component(
        string path,
        string nickname,
        Port[] inputs,
        Port output,
        Func<object[], IEnumerable<object?>> compute,
        object?[]? defaults = null) =>
        new(
            Blank(path, nickname, NodeKind.Component) with
            {
                Inputs = [.. inputs],
                Outputs = [output],
                Preview = output.Holds >= ValueKind.Point ? true : null,
            },
            compute,
            defaults);

    private static Part Arithmetic(string name, string nickname, Func<double, double, double> compute) => Component(
        $"Maths/Operators/{name}",
        nickname,
        [Port("A", "A", ValueKind.Generic), Port("B", "B", ValueKind.Generic)],
        Port("Result", "R", ValueKind.Generic),
        items => [compute(Number(items[0]), Number(items[1]))]);

    private static Part Solid(string path, string nickname, string type, bool solid) => Component(
        path,
        nickname,
        [Port("Plane", "P", ValueKind.Plane), Port("Radius", "R", ValueKind.Number)],
        Port(path.Split('/')[2], nickname[..1], solid ? ValueKind.Surface : ValueKind.Curve),
        items => [Number(items[1]) == 0 ? null : new Shape(type, Number(items[1]), solid)],
        [Ground, 1.0]);

    private static Part Obsolete(Part part) =>
        part with { Prototype = part.Prototype with { Type = part.Prototype.Type with { Obsolete = true } } };
}
