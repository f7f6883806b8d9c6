namespace CadBridge.Canvas;

/// <summary>The source of script components.</summary>
internal static class ScriptCommands
{
    /// <summary>A definition can hold scripts in either language, so either ban applies.</summary>
    public const CodeKinds Code = CodeKinds.CSharp | CodeKinds.Python;

    [McpCommand("gh_get_script", Access.Read)]
    private static Fields Get(ObjectArguments arguments, IGrasshopper grasshopper, CommandContext context)
    {
        var canvas = grasshopper.RequireCurrent();
        var node = new Graph(canvas.Read()).Select(arguments.InstanceId, arguments.Nickname);
        var source = SourceOf(canvas, node);

        // Whole characters, so that no page ends in half of a surrogate pair.
        List<string> pieces = [.. source.EnumerateRunes().Chunk(2_000).Select(runes => string.Concat(runes))];
        var lists = new Lists(context);
        var shown = lists.Take("source", pieces, 28_000).Count;
        return Fields.Of(
            Views.Brief(node), Ports(node), Views.Messages(node), new { Source = string.Concat(pieces.Take(shown)), lists.More });
    }

    [McpCommand("gh_set_script", Access.Write, Runs = Code)]
    private static Fields Set(SetArguments arguments, IGrasshopper grasshopper, CommandContext context)
    {
        var edit = new Edit(grasshopper, context, "Set script");
        var before = edit.Graph.Select(arguments.InstanceId, arguments.Nickname);
        var (id, canvas, old) = (before.Id, edit.Canvas, SourceOf(edit.Canvas, before));
        var source = KeepLanguage(old, arguments.Source.TrimStart('\uFEFF'));

        // New source can replace the ports, so the wires come off first and go back by name.
        var wired = edit.Graph.Wires().Where(wire => wire.Input.Node == id || wire.Output.Node == id).Select(wire => wire.Input).Distinct()
            .ToDictionary(input => input, input => edit.Graph.Input(input).Sources);
        foreach (var input in wired.Keys)
        {
            edit.Graph.Cut(input, output => input.Node == id || output.Node == id);
        }

        edit.Apply();
        edit.Run([Step.Remembered(id, () => canvas.RememberScript(id), () => canvas.SetScriptSource(id, source, arguments.UpdatePorts))]);
        if (!SameText(old, source) && SameText(old, SourceOf(canvas, before)))
        {
            throw new CadException(Codes.VerificationFailed, $"{before.Label} kept its old source. It may take its script from an input.");
        }

        PortRef Renumbered(PortRef port, Side side) =>
            port.Node == id ? Namesake(edit.Graph[id], side, before.Ports(side)[port.Index]) : port;
        foreach (var (input, sources) in wired)
        {
            var now = Renumbered(input, Side.Input);
            var outputs = sources.Select(output => Renumbered(output, Side.Output));
            edit.Graph.Put(edit.Graph[now.Node].WithPort(Side.Input, now.Index, port => port with { Sources = [.. outputs] }));
        }

        edit.Apply();
        edit.Solve(wanted: true);
        return edit.Reply(context, Views.Brief(before), Ports(edit.Graph[id]));
    }

    private static string SourceOf(ICanvas canvas, Node node) =>
        canvas.ScriptSource(node.Id)
            ?? throw CadException.Invalid($"{node.Label} is not a script component. Add a \"Python 3 Script\" or a \"C# Script\".");

    private static object Ports(Node node) =>
        new { Inputs = node.Inputs.Select(port => port.Nickname), Outputs = node.Outputs.Select(port => port.Nickname) };

    // The first line tells the general script component which language it holds.
    private static string KeepLanguage(string old, string source)
    {
        static bool IsMarked(string text) => text.TrimStart('/', ' ').StartsWith("#!", StringComparison.Ordinal);
        return IsMarked(old) && !IsMarked(source) ? $"{old.Split('\r', '\n')[0]}\n{source}" : source;
    }

    private static bool SameText(string first, string second) => first.ReplaceLineEndings().Trim() == second.ReplaceLineEndings().Trim();

    private static PortRef Namesake(Node node, Side side, Port wired) =>
        node.Ports(side).ToList().FindIndex(port => port.Nickname == wired.Nickname) is var index and >= 0
            ? new(node.Id, index)
            : throw CadException.Invalid(
                $"The new source leaves {node.Label} without its wired port \"{wired.Nickname}\". Keep that name, or disconnect it first.");

    private sealed record SetArguments(string Source, Guid? InstanceId = null, string? Nickname = null, bool UpdatePorts = false);
}
