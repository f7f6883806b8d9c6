using Grasshopper.Kernel;
using Grasshopper.Kernel.Special;

namespace CadBridge.LiveCanvas;

/// <summary>Copies Grasshopper's objects into host-free records.</summary>
internal static class NodeReader
{
    private static readonly Dictionary<Type, Builtin> Builtins = new()
    {
        [typeof(GH_NumberSlider)] = Builtin.Slider,
        [typeof(GH_BooleanToggle)] = Builtin.Toggle,
        [typeof(GH_Panel)] = Builtin.Panel,
        [typeof(GH_ValueList)] = Builtin.ValueList,
        [typeof(GH_Relay)] = Builtin.Relay,
        [typeof(GH_Scribble)] = Builtin.Scribble,
        [typeof(GH_Group)] = Builtin.Group,
    };

    private static readonly (GH_RuntimeMessageLevel Native, MessageLevel Level)[] Levels =
    [
        (GH_RuntimeMessageLevel.Error, MessageLevel.Error),
        (GH_RuntimeMessageLevel.Warning, MessageLevel.Warning),
        (GH_RuntimeMessageLevel.Remark, MessageLevel.Remark),
    ];

    public static ComponentType TypeOf(IGH_ObjectProxy proxy) => Described(proxy.Guid, proxy.Desc) with
    {
        Builtin = proxy is { Kind: GH_ObjectType.CompiledObject, Type: { } type } ? Builtins.GetValueOrDefault(type) : Builtin.None,
        Obsolete = proxy.Obsolete,
        Hidden = proxy.Exposure == GH_Exposure.hidden,
    };

    public static Node Read(IGH_DocumentObject item)
    {
        var (pivot, bounds, active) = (item.Attributes.Pivot, item.Attributes.Bounds, item as IGH_ActiveObject);
        var kind = item switch
        {
            IGH_Component => NodeKind.Component,
            IGH_Param => NodeKind.Parameter,
            GH_Group => NodeKind.Group,
            _ => NodeKind.Annotation,
        };
        var type = Described(item.ComponentGuid, item) with { Obsolete = item.Obsolete };
        var outline = new Rect(bounds.X, bounds.Y, bounds.Width, bounds.Height);
        return new(item.InstanceGuid, type, kind, item.NickName ?? "", new(pivot.X, pivot.Y), outline)
        {
            Tags = StoredTags.Read(item),
            Preview = item is IGH_PreviewObject { IsPreviewCapable: true } preview ? !preview.Hidden : null,
            Enabled = !active?.Locked,
            Content = Contents.Read(item),
            Inputs = [.. Ports(item, Side.Input).Select(Read)],
            Outputs = [.. Ports(item, Side.Output).Select(Read)],
            DynamicPorts = item is IGH_VariableParameterComponent,
            Expired = active?.Phase == GH_SolutionPhase.Blank,
            Messages = active is null
                ? []
                : [.. Levels.SelectMany(pair => active.RuntimeMessages(pair.Native).Select(text => new RuntimeMessage(pair.Level, text)))],
        };
    }

    /// <summary>A slider, a toggle and a value list are parameters that take no wire.</summary>
    public static IList<IGH_Param> Ports(IGH_DocumentObject item, Side side) => item switch
    {
        IGH_Component component => side == Side.Input ? component.Params.Input : component.Params.Output,
        IGH_Param parameter when side == Side.Output || item.Attributes.HasInputGrip => [parameter],
        _ => [],
    };

    private static ComponentType Described(Guid id, IGH_InstanceDescription text) =>
        new(id, text.Name ?? "", text.NickName ?? "", text.Description ?? "", text.Category ?? "", text.SubCategory ?? "");

    private static Port Read(IGH_Param port) =>
        new(port.Name ?? "", port.NickName ?? "", port.Description ?? "", port.TypeName, port.Access.ToString(), port.Optional)
        {
            Holds = StoredValues.Of(port)?.Kind ?? ValueKind.Other,
            Flags = new(
            port.DataMapping switch { GH_DataMapping.Flatten => Mapping.Flatten, GH_DataMapping.Graft => Mapping.Graft, _ => Mapping.None },
            port.Simplify,
            port.Reverse),
            Sources = [.. port.Sources.Select(Address).OfType<PortRef>()],
            DataCount = port.VolatileDataCount,
            BranchCount = port.VolatileData.PathCount,
        };

    // The source of a wire from a missing component is a placeholder that no definition holds.
    private static PortRef? Address(IGH_Param output) =>
        output.Attributes?.GetTopLevel.DocObject is { } owner
            && owner.OnPingDocument() is not null
            && Ports(owner, Side.Output).IndexOf(output) is var index and >= 0
            ? new(owner.InstanceGuid, index)
            : null;
}
