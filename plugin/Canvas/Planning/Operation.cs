using System.Text.Json;
using System.Text.Json.Serialization;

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
[JsonConverter(typeof(OperationReader))]
internal abstract record Operation(Op Op)
{
    public Op Op { get; } = Op;
}

/// <summary>An operation that can name, tag, move, hide or disable its object.</summary>
internal abstract record Styling(Op Op) : Operation(Op)
{
    public string? Alias { get; init; }

    public string? GraphId { get; init; }

    public string? Role { get; init; }

    public double[]? Position { get; init; }

    public string? Nickname { get; init; }

    public bool? Preview { get; init; }

    public bool? Enabled { get; init; }
}

internal sealed record Create(
    string? ComponentName = null,
    Guid? ComponentGuid = null,
    Guid? Guid = null,
    JsonElement? Value = null,
    double? Min = null,
    double? Max = null,
    int? Decimals = null,
    string? Content = null,
    string? Text = null) : Styling(Op.Create);

internal sealed record Update(string? Target = null, string? NewNickname = null) : Styling(Op.Update);

/// <summary>An operation on the wire from an output to an input.</summary>
internal abstract record Wiring(Op Op) : Operation(Op)
{
    public string? Source { get; init; }

    public int? SourceOutputIndex { get; init; }

    public string? SourceOutputName { get; init; }

    public string? Target { get; init; }

    public int? TargetInputIndex { get; init; }

    public string? TargetInputName { get; init; }
}

internal sealed record Connect() : Wiring(Op.Connect);

internal sealed record Disconnect(bool DisconnectAll = false) : Wiring(Op.Disconnect);

internal sealed record SetValue(
    string? Target = null,
    JsonElement? Value = null,
    int? InputIndex = null,
    string? InputName = null,
    double? Min = null,
    double? Max = null,
    int? Decimals = null) : Operation(Op.Set);

internal sealed record Delete(string? Target = null) : Operation(Op.Delete);

internal sealed record Recompute() : Operation(Op.Recompute);
