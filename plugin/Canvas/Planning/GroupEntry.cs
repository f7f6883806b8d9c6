using System.Drawing;

namespace CadBridge.Canvas;

internal sealed record GroupEntry(
    string? Name = null,
    string? Label = null,
    string? Nickname = null,
    string[]? Targets = null,
    int[]? Color = null,
    string? Alias = null,
    string Role = "group")
{
    public Node Plan(Planner planner)
    {
        var members = Targets is { Length: > 0 } ? ListArgument.Each("targets", Targets, name => planner.Select(name)) : planner.Touched;
        if (members.Count == 0)
        {
            throw CadException.Invalid("The group would be empty. Give it targets.");
        }

        var node = planner.Graph.Add(planner.Catalogue.Prototype(Builtin.Group));
        var usual = ((Group)node.Content!).Color;
        var group = new Group([.. members.Select(member => member.Id).Distinct()], Tint(usual));
        return planner.Tag(node with { Nickname = Name ?? Label ?? Nickname ?? "", Content = group }, Alias, planner.GraphId, Role);
    }

    // The usual transparency stays, so that wires show through.
    private Color Tint(Color usual) => Color switch
    {
        null => usual,
        [>= 0 and <= 255, >= 0 and <= 255, >= 0 and <= 255] => System.Drawing.Color.FromArgb(usual.A, Color[0], Color[1], Color[2]),
        _ => throw CadException.Invalid("A colour is [r, g, b], each from 0 to 255."),
    };
}
