namespace CadBridge.Canvas;

/// <summary>The groups of fields by which replies describe objects.</summary>
internal static class Views
{
    public const string Unsaved = "(unsaved)";

    private const int MaxMessages = 10;

    public static object Type(ComponentType type, bool described) => new
    {
        type.Name,
        type.Nickname,
        type.Category,
        type.Subcategory,
        Guid = type.Id,
        Description = described ? Names.Shorten(type.Description, 400) : null,
    };

    public static object Brief(Node node) => new { InstanceId = node.Id, node.Type.Name, node.Nickname, node.Tags.Alias };

    public static Fields Located(Node node) =>
        Fields.Of(Brief(node), new { node.Type.Category, node.Type.Subcategory, Position = node.Position.ToArray() });

    public static Fields State(Node node, int maxText = 500) => Fields.Of(new { node.Preview, node.Enabled }, Content(node, maxText));

    /// <param name="maxText">Bounds a panel's text, and a value list's items in proportion.</param>
    public static object? Content(Node node, int maxText = 500) => node.Content switch
    {
        Slider slider => new
        {
            SpecialType = "number_slider",
            Value = (double)slider.Value,
            Min = (double)slider.Min,
            Max = (double)slider.Max,
            Decimals = slider.Rounding == Rounding.Decimals ? slider.Decimals : 0,
            Expression = slider.Expression.OrNull(),
        },
        Toggle toggle => new { SpecialType = "boolean_toggle", toggle.Value },
        Panel panel => Fields.Of(new { SpecialType = "panel" }, Excerpt(panel.Text, maxText)),
        Scribble scribble => Fields.Of(new { SpecialType = "scribble" }, Excerpt(scribble.Text, maxText)),
        ValueList list => new
        {
            SpecialType = "value_list",
            ItemCount = list.Items.Count,
            SelectedIndex = list.Items.ToList().FindIndex(item => item.Selected),
            Items = Items(list).Take(maxText / 50),
        },
        Group group => new { ObjectCount = group.Members.Count },
        _ => null,
    };

    public static IEnumerable<object> Items(ValueList list) => list.Items.Select((item, index) =>
        new { Index = index, Name = Names.Shorten(item.Name), Expression = Names.Shorten(item.Expression), item.Selected });

    public static object Signature(Port port, int index) =>
        new
        {
            Index = index,
            port.Name,
            port.Nickname,
            Description = Names.Shorten(port.Description, 200),
            port.Type,
            port.Access,
            port.Optional,
        };

    /// <summary>Only the flags that are on.</summary>
    public static object Flags(PortFlags flags) => new
    {
        Flatten = On(flags.Mapping == Mapping.Flatten),
        Graft = On(flags.Mapping == Mapping.Graft),
        Simplify = On(flags.Simplify),
        Reverse = On(flags.Reverse),
    };

    public static object? Messages(Node node) => node.Messages.Count == 0 ? null : new
    {
        RuntimeMessageLevel = node.Messages.Max(message => message.Level),
        RuntimeMessages = Worst(node),
    };

    /// <summary>A component repeats its message for each item, so each is given once.</summary>
    public static IEnumerable<RuntimeMessage> Worst(Node node) => node.Messages.Distinct()
        .OrderByDescending(message => message.Level)
        .Take(MaxMessages)
        .Select(message => message with { Message = Names.Shorten(message.Message, 400) });

    public static object Counts(IReadOnlyCollection<Node> nodes) => new
    {
        ObjectCount = nodes.Count,
        ComponentCount = nodes.Count(node => node.Kind == NodeKind.Component),
        GroupCount = nodes.Count(node => node.Kind == NodeKind.Group),
    };

    public static object Deleted(IReadOnlyCollection<Node> nodes) => new
    {
        DeletedCount = nodes.Count,
        DeletedComponentCount = nodes.Count(node => node.Kind != NodeKind.Group),
        DeletedGroupCount = nodes.Count(node => node.Kind == NodeKind.Group),
    };

    /// <summary>Whether the user can see the results. The counts are for the tools that describe the document.</summary>
    public static Fields Visibility(CanvasStatus status, Graph graph, bool counted = false)
    {
        var (shown, hidden) = (graph.Nodes.Count(node => node.Preview == true), graph.Nodes.Count(node => node.Preview == false));
        var warning = !status.IsActive ? "This definition is not active, so nothing previews. Any edit or solve activates it."
            : !status.SolverEnabled ? "Grasshopper's solver is off, so nothing is computed."
            : shown == 0 && hidden > 0 ? "Every preview is off."
            : null;
        return Fields.Of(new { CanvasOpen = status.EditorVisible, ViewportWarning = warning }, !counted ? null : new
        {
            ActiveCanvasDocument = status.IsActive,
            PreviewCapableObjectCount = shown + hidden,
            PreviewEnabledObjectCount = shown,
            PreviewDisabledObjectCount = hidden,
            HasPreviewEnabledObjects = shown > 0,
            RhinoDocumentObjectCount = status.RhinoObjectCount,
            HasBakedRhinoObjects = status.RhinoObjectCount > 0,
        });
    }

    private static object Excerpt(string text, int maxText) =>
        new { Content = Names.Shorten(text, maxText), ContentLength = text.Length > maxText ? text.Length : (int?)null };

    private static bool? On(bool flag) => flag ? true : null;
}
