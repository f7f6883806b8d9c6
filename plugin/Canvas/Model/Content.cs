namespace CadBridge.Canvas;

/// <summary>What a special object holds besides its ports.</summary>
public abstract record Content;

public enum Rounding
{
    Decimals,
    Whole,
    Even,
    Odd,
}

public sealed record Slider(
    decimal Value, decimal Min, decimal Max, int Decimals, Rounding Rounding = Rounding.Decimals, string? Expression = null) : Content;

public sealed record Toggle(bool Value) : Content;

public sealed record Panel(string Text) : Content;

public sealed record Scribble(string Text) : Content;

public sealed record ListItem(string Name, string Expression, bool Selected);

public sealed record ValueList(IReadOnlyList<ListItem> Items) : Content
{
    public bool Equals(ValueList? other) => other is not null && Items.SequenceEqual(other.Items);

    public override int GetHashCode() => Items.Count;
}

public sealed record Group(IReadOnlyList<Guid> Members, System.Drawing.Color Color) : Content
{
    public bool Equals(Group? other) => other is not null && Color.ToArgb() == other.Color.ToArgb() && Members.SequenceEqual(other.Members);

    public override int GetHashCode() => Members.Count;
}
