using System.Text.Json;

namespace CadBridge.Canvas;

/// <summary>Edits of one object.</summary>
internal static class ObjectCommands
{
    [McpCommand("gh_add_component", Access.Write)]
    private static Fields Add(AddArguments arguments, IGrasshopper grasshopper, CommandContext context)
    {
        var edit = new Edit(grasshopper, context, "Add component");
        var planned = edit.Perform(new Create(arguments.ComponentName, arguments.ComponentGuid)
        {
            Position = arguments.Position,
            Nickname = arguments.Nickname,
            Value = arguments.Value,
            Min = arguments.Min,
            Max = arguments.Max,
            Decimals = arguments.Decimals,
            Content = arguments.Content,
            Text = arguments.Text,
        });
        var node = planned.Target!;

        // Lets a later step of a batch name it as "$0".
        context.PageIds([node.Id]);
        return edit.Reply(
            context, Views.Located(node), Views.Content(node), new { planned.Requested, Message = $"Added {node.Type.Name}." });
    }

    [McpCommand("gh_update_component", Access.Write)]
    private static Fields Update(UpdateArguments arguments, IGrasshopper grasshopper, CommandContext context)
    {
        var edit = new Edit(grasshopper, context, "Update component");
        var update = new Update(edit.Target(arguments.InstanceId, arguments.Nickname), arguments.NewNickname)
        {
            Position = arguments.Position,
            Enabled = arguments.Enabled,
            Preview = arguments.Preview,
        };
        var node = edit.Perform(update).Target!;
        return edit.Reply(
            context, Views.Brief(node), new { Position = node.Position.ToArray(), node.Preview, node.Enabled, Message = "Updated." });
    }

    [McpCommand("gh_delete_component", Access.Write)]
    private static Fields Delete(ObjectArguments arguments, IGrasshopper grasshopper, CommandContext context)
    {
        var edit = new Edit(grasshopper, context, "Delete component");
        var node = edit.Perform(new Delete(edit.Target(arguments.InstanceId, arguments.Nickname))).Target!;
        return edit.Reply(context, new { DeletedId = node.Id, node.Type.Name, node.Nickname, Message = "Deleted." });
    }

    [McpCommand("gh_set_parameter_value", Access.Write)]
    private static Fields Set(SetArguments arguments, IGrasshopper grasshopper, CommandContext context)
    {
        var edit = new Edit(grasshopper, context, "Set value");
        var planned = edit.Perform(new SetValue(
            edit.Target(arguments.InstanceId, arguments.Nickname),
            Value: arguments.Value,
            InputIndex: arguments.InputIndex,
            InputName: arguments.InputName,
            Min: arguments.Min,
            Max: arguments.Max,
            Decimals: arguments.Decimals));
        var node = planned.Target!;
        return edit.Reply(
            context,
            new
            {
                InstanceId = node.Id,
                node.Nickname,
                ParamName = planned.Input,
                planned.Requested,
                DisconnectedCount = planned.Disconnected,
            },
            node.Content is Panel panel ? new { Value = Names.Shorten(panel.Text, 500) } : Views.Content(node),
            new { Message = planned.Requested is null ? "Set." : "Set to the nearest value that the slider's range and decimals allow." });
    }

    [McpCommand("gh_set_value_list", Access.Write)]
    private static Fields SetItems(ItemsArguments arguments, IGrasshopper grasshopper, CommandContext context)
    {
        // An expression is evaluated by Grasshopper, so it counts as code.
        context.Policy.RequireCode(arguments.Items.Any(item => item.Expression is not null) ? ScriptCommands.Code : CodeKinds.None);
        var edit = new Edit(grasshopper, context, "Set list items");
        var node = edit.Graph.Select(arguments.InstanceId, arguments.Nickname);
        var list = (node.Content as ValueList ?? throw CadException.Invalid($"{node.Label} is not a Value List.")).Refill(arguments.Items);
        edit.Graph.Put(node with { Content = arguments.Selected is { } choice ? list.Choose(choice) : list });
        edit.Finish(solve: true);
        return edit.Reply(context, Views.Brief(node), Views.Content(edit.Graph[node.Id]));
    }

    [McpCommand("gh_reference_objects", Access.Write)]
    private static Fields Reference(ReferenceArguments arguments, IGrasshopper grasshopper, CommandContext context)
    {
        var edit = new Edit(grasshopper, context, "Reference objects");
        var node = edit.Graph.Select(arguments.InstanceId, arguments.Nickname);
        var input = node.Port(Side.Input, arguments.InputIndex, arguments.InputName);
        var ids = arguments switch
        {
            { ObjectIds: { } listed, Where: null } => listed,
            { ObjectIds: null or [], Where: { } where } => context.Get<IObjectFinder>().Find(where, context.Json),
            _ => throw CadException.Invalid("Give either object_ids or where."),
        };
        var links = ids.Select(id => Link(grasshopper, id, edit.Graph.Input(input)));
        var planned = edit.Planner.Values.Store(input, [.. links]);
        edit.Finish(solve: true);
        return edit.Reply(
            context,
            Views.Brief(node),
            new { ParamName = planned.Input, Count = ids.Count, DisconnectedCount = planned.Disconnected });
    }

    private static RhinoReference Link(IGrasshopper grasshopper, Guid id, Port input) => (input.Holds, grasshopper.KindOf(id)) switch
    {
        (_, null) => throw new CadException(Codes.NotFound, $"The Rhino document has no object {id}. get_objects lists them."),
        (_, ValueKind.Other) =>
            throw CadException.Invalid($"The object {id} cannot be referenced. Points, curves, surfaces, Breps, meshes and SubDs can."),
        (ValueKind.Brep, ValueKind.Surface) => new(id, ValueKind.Brep),
        (var holds, { } kind) when holds == kind || holds is ValueKind.Generic or ValueKind.Geometry => new(id, kind),
        (_, var kind) => throw CadException.Invalid(
            $"The object {id} is a {kind}, but the input \"{input.Name}\" takes {input.Type}. Use a {kind} or a Geometry parameter."),
    };

    private sealed record AddArguments(
        string? ComponentName = null,
        Guid? ComponentGuid = null,
        double[]? Position = null,
        string? Nickname = null,
        JsonElement? Value = null,
        double? Min = null,
        double? Max = null,
        int? Decimals = null,
        string? Content = null,
        string? Text = null);

    private sealed record UpdateArguments(
        Guid? InstanceId = null,
        string? Nickname = null,
        string? NewNickname = null,
        double[]? Position = null,
        bool? Enabled = null,
        bool? Preview = null);

    private sealed record SetArguments(
        JsonElement Value,
        Guid? InstanceId = null,
        string? Nickname = null,
        int InputIndex = 0,
        string? InputName = null,
        double? Min = null,
        double? Max = null,
        int? Decimals = null);

    private sealed record ItemsArguments(ListEntry[] Items, Guid? InstanceId = null, string? Nickname = null, JsonElement? Selected = null);

    private sealed record ReferenceArguments(
        Guid[]? ObjectIds = null,
        JsonElement? Where = null,
        Guid? InstanceId = null,
        string? Nickname = null,
        int? InputIndex = null,
        string? InputName = null);
}
