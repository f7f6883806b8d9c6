namespace CadBridge.Canvas;

/// <summary>Wires, and what a port does to the data that passes through it.</summary>
internal static class WireCommands
{
    [McpCommand("gh_connect_components", Access.Write)]
    private static Fields Connect(ConnectArguments arguments, IGrasshopper grasshopper, CommandContext context)
    {
        var edit = new Edit(grasshopper, context, "Connect");
        var planned = edit.Perform(arguments.WithEnds(new Connect(), edit));
        return edit.Reply(
            context,
            new { SourceId = planned.Source!.Id, SourceNickname = planned.Source.Nickname, SourceParam = planned.Output },
            TargetOf(planned),
            new { Message = "Connected." });
    }

    [McpCommand("gh_disconnect_components", Access.Write)]
    private static Fields Disconnect(DisconnectArguments arguments, IGrasshopper grasshopper, CommandContext context)
    {
        var edit = new Edit(grasshopper, context, "Disconnect");
        var planned = edit.Perform(arguments.WithEnds(new Disconnect(arguments.DisconnectAll), edit));
        var message = planned.Disconnected > 0 ? "Disconnected." : "That input had no such wire.";
        return edit.Reply(context, TargetOf(planned), new { DisconnectedCount = planned.Disconnected, Message = message });
    }

    [McpCommand("gh_set_port_options", Access.Write)]
    private static Fields SetOptions(OptionsArguments arguments, IGrasshopper grasshopper, CommandContext context)
    {
        var edit = new Edit(grasshopper, context, "Set port options");
        var node = edit.Graph.Select(arguments.InstanceId, arguments.Nickname);
        var (isInput, isOutput) = (
            arguments is not { InputIndex: null, InputName: null }, arguments is not { OutputIndex: null, OutputName: null });
        if (node.Kind == NodeKind.Component && isInput == isOutput)
        {
            throw CadException.Invalid($"Name one input or one output of {node.Label}.");
        }

        var side = node.Kind == NodeKind.Component && isInput ? Side.Input : Side.Output;
        var index = node.Port(side, arguments.InputIndex ?? arguments.OutputIndex, arguments.InputName ?? arguments.OutputName).Index;
        edit.Graph.Put(node.WithPort(side, index, port => port with { Flags = arguments.Change(port.Flags) }));
        edit.Finish(solve: true);
        var changed = edit.Graph[node.Id].Ports(side)[index];
        return edit.Reply(
            context,
            Views.Brief(node),
            new { ParamName = changed.Name, changed.DataCount, changed.BranchCount },
            Views.Flags(changed.Flags));
    }

    private static object TargetOf(Planned planned) =>
        new { TargetId = planned.Target!.Id, TargetNickname = planned.Target.Nickname, TargetParam = planned.Input };

    private record ConnectArguments
    {
        public Guid? SourceInstanceId { get; init; }

        public string? SourceNickname { get; init; }

        public int? SourceOutputIndex { get; init; }

        public string? SourceOutputName { get; init; }

        public Guid? TargetInstanceId { get; init; }

        public string? TargetNickname { get; init; }

        public int? TargetInputIndex { get; init; }

        public string? TargetInputName { get; init; }

        public Wiring WithEnds(Wiring wire, Edit edit) => wire with
        {
            Source = wire is Disconnect { DisconnectAll: true } ? null : edit.Target(SourceInstanceId, SourceNickname, "source_"),
            SourceOutputIndex = SourceOutputIndex,
            SourceOutputName = SourceOutputName,
            Target = edit.Target(TargetInstanceId, TargetNickname, "target_"),
            TargetInputIndex = TargetInputIndex,
            TargetInputName = TargetInputName,
        };
    }

    private sealed record DisconnectArguments(bool DisconnectAll = false) : ConnectArguments;

    private sealed record OptionsArguments(
        Guid? InstanceId = null,
        string? Nickname = null,
        int? InputIndex = null,
        string? InputName = null,
        int? OutputIndex = null,
        string? OutputName = null,
        bool? Flatten = null,
        bool? Graft = null,
        bool? Simplify = null,
        bool? Reverse = null)
    {
        public PortFlags Change(PortFlags flags) => new(
            (Flatten, Graft, flags.Mapping) switch
            {
                (true, true, _) => throw CadException.Invalid("A port either flattens or grafts. Choose one."),
                (true, _, _) => Mapping.Flatten,
                (_, true, _) => Mapping.Graft,
                (false, _, Mapping.Flatten) or (_, false, Mapping.Graft) => Mapping.None,
                _ => flags.Mapping,
            },
            Simplify ?? flags.Simplify,
            Reverse ?? flags.Reverse);
    }
}
