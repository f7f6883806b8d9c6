namespace CadBridge.Core;

/// <summary>A place in a result, spelled out only when it has to be reported: <c>$.rows[3].name</c>.</summary>
internal sealed record ResultPath(ResultPath? Parent, string? Key, int Index)
{
    private const int MaxKeyLength = 40;

    public static ResultPath Root { get; } = new(null, null, 0);

    /// <param name="key">Null for an item of a list.</param>
    public ResultPath Child(string? key, int index) => new(this, key, index);

    public override string ToString() =>
        Parent is null ? "$"
        : Key is null ? FormattableString.Invariant($"{Parent}[{Index}]")
        : $"{Parent}.{Names.Shorten(Key, MaxKeyLength)}";
}
