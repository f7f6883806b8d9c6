using System.Text.Json;

namespace CadBridge.Canvas;

internal enum Op
{
    Create,
    Connect,
    Disconnect,
    Set,
    Update,
    Delete,
    Recompute,
}

/// <summary>One edit. Every tool that changes the canvas words its request as these.</summary>
internal sealed record Operation(
    Op Op,
    string? Target = null,
    string? Source = null,
    string? Alias = null,
    string? GraphId = null,
    string? Role = null,
    string? ComponentName = null,
    Guid? ComponentGuid = null,
    Guid? Guid = null,
    double[]? Position = null,
    string? Nickname = null,
    string? NewNickname = null,
    bool? Preview = null,
    bool? Enabled = null,
    JsonElement? Value = null,
    double? Min = null,
    double? Max = null,
    int? Decimals = null,
    string? Content = null,
    string? Text = null,
    int? InputIndex = null,
    string? InputName = null,
    int? SourceOutputIndex = null,
    string? SourceOutputName = null,
    int? TargetInputIndex = null,
    string? TargetInputName = null,
    bool? DisconnectAll = null)
{
    private const string Looks = "alias graph_id role position nickname preview enabled";
    private const string Range = "value min max decimals";
    private const string Ends = "source source_output_index source_output_name target target_input_index target_input_name";

    private static readonly Dictionary<Op, string[]> Takes = new()
    {
        [Op.Create] = $"component_name component_guid guid {Looks} {Range} content text".Split(' '),
        [Op.Connect] = Ends.Split(' '),
        [Op.Disconnect] = $"{Ends} disconnect_all".Split(' '),
        [Op.Set] = $"target input_index input_name {Range}".Split(' '),
        [Op.Update] = $"target new_nickname {Looks}".Split(' '),
        [Op.Delete] = ["target"],
        [Op.Recompute] = [],
    };

    /// <summary>Refuses a field that belongs to another kind of operation, which would otherwise have no effect.</summary>
    public Operation Checked() => Fields.Of(this).Keys.Except(["op", .. Takes[Op]]).ToList() is { Count: > 0 } strays
        ? throw CadException.Invalid(
            $"This op does not take {Names.Quote(strays)}. It takes {(Takes[Op].Length > 0 ? Names.Quote(Takes[Op]) : "nothing else")}.")
        : this;
}
