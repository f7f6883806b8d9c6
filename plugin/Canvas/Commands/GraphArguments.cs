using System.Text.Json;

namespace CadBridge.Canvas;

/// <summary>What gh_build_graph and gh_mutate_graph both take.</summary>
internal abstract record GraphArguments
{
    public string? GraphId { get; init; }

    public PreviewPolicy? PreviewPolicy { get; init; }

    public GroupEntry[]? Groups { get; init; }

    public LayoutEntry? Layout { get; init; }

    public bool Recompute { get; init; } = true;

    public bool RollbackOnError { get; init; } = true;

    public bool OpenCanvas { get; init; } = true;
}

internal sealed record BuildArguments(
    ComponentEntry[] Components, Connect[]? Connections = null, SetValue[]? Values = null, PreviewUpdates? PreviewUpdates = null)
        : GraphArguments;

internal sealed record MutateArguments(Operation[] Operations, Verify? Verify = null, bool FailOnVerificationError = false)
    : GraphArguments;

internal sealed record PreviewUpdates(bool? Enabled = null);

internal sealed record LayoutEntry(
    bool Enabled = true,
    double XSpacing = 220,
    double YSpacing = 90,
    int MaxColumns = 0,
    double[]? StartPosition = null,
    string[]? Targets = null);

internal sealed record ComponentEntry(
    string Alias,
    string? ComponentName = null,
    Guid? ComponentGuid = null,
    Guid? Guid = null,
    double[]? Position = null,
    string? Nickname = null,
    string? Role = null,
    JsonElement? Value = null,
    double? Min = null,
    double? Max = null,
    int? Decimals = null,
    string? Content = null,
    string? Text = null,
    bool? Preview = null,
    bool? Enabled = null)
{
    public Create ToOperation(bool? usualPreview) => new(ComponentName, ComponentGuid, Guid, Value, Min, Max, Decimals, Content, Text)
    {
        Alias = Alias,
        Role = Role,
        Position = Position,
        Nickname = Nickname,
        Preview = Preview ?? usualPreview,
        Enabled = Enabled,
    };
}
