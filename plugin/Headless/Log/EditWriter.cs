using System.Text;
using CadBridge.Modeling;
using Rhino.DocObjects;
using Rhino.Geometry;
using Rhino.Runtime;

namespace CadBridge.Headless;

/// <summary>Writes one edit of a transaction that is about to commit.</summary>
internal delegate void EditEntry(EditWriter log);

/// <summary>
/// Encodes edits for the edit log, as <see cref="EditReader"/> decodes them. Objects, layers, blocks and styles are named
/// by their places in their tables, since openNURBS gives those of an old file new ids at each reading.
/// </summary>
internal sealed class EditWriter(BinaryWriter output, HeadlessModel model)
{
    public static ReadOnlyMemory<byte> Encode(IEnumerable<EditEntry> entries, HeadlessModel model)
    {
        using var bytes = new MemoryStream();
        using var output = new BinaryWriter(bytes, Encoding.UTF8);
        var writer = new EditWriter(output, model);
        foreach (var entry in entries)
        {
            entry(writer);
        }

        return bytes.GetBuffer().AsMemory(0, (int)bytes.Length);
    }

    public EditWriter Begin(EditKind kind) => Then(() => output.Write((byte)kind));

    public EditWriter Number(int value) => Then(() => output.Write(value));

    public EditWriter Numbers(IReadOnlyList<int> values) => values.Aggregate(Number(values.Count), (log, value) => log.Number(value));

    public EditWriter Wide(long value) => Then(() => output.Write(value));

    public EditWriter Bytes(byte[] value) => Number(value.Length).Then(() => output.Write(value));

    public EditWriter Real(double value) => Then(() => output.Write(value));

    public EditWriter Flag(bool value) => Then(() => output.Write(value));

    public EditWriter Text(string value) => Then(() => output.Write(value));

    public EditWriter Id(Guid id) => Then(() => output.Write(id.ToByteArray()));

    /// <summary>
    /// A material, a style or a block's definition. Outside a file, openNURBS drops an object's references to tables, so
    /// <see cref="Geometry"/> and <see cref="Attributes"/> add those.
    /// </summary>
    public EditWriter Stored(CommonObject value) => Then(() => ObjectArchive.Write(output, value));

    public EditWriter Geometry(GeometryBase geometry)
    {
        Stored(geometry);
        return geometry switch
        {
            InstanceReferenceGeometry instance => Number(model.BlockTable.PlaceOf(instance.ParentIdefId)),
            Hatch hatch => Number(hatch.PatternIndex),
            AnnotationBase note => StyleOf(note),
            _ => this,
        };
    }

    public EditWriter Attributes(ObjectAttributes attributes)
    {
        var groups = attributes.GetGroupList() ?? [];
        Stored(attributes).Number(attributes.LayerIndex).Number(attributes.MaterialIndex).Number(attributes.LinetypeIndex);
        Number(attributes.GetCustomSectionStyle()?.HatchIndex ?? -1);
        return Numbers(groups);
    }

    public EditWriter Item(ModelObject item) => Geometry(item.StoredGeometry).Attributes(item.StoredAttributes);

    public EditWriter Items(IReadOnlyList<ModelObject> items) => items.Aggregate(Number(items.Count), (log, item) => log.Item(item));

    public EditWriter Matrix(Transform transform) =>
        Enumerable.Range(0, 16).Aggregate(this, (log, cell) => log.Real(transform[cell / 4, cell % 4]));

    /// <param name="parentIndex">-1 at the top level.</param>
    public EditWriter Layer(ModelLayer layer, int parentIndex) =>
        Number(layer.Index).Id(layer.Id).Text(layer.Name).Number(parentIndex)
            .Number(layer.Color.ToArgb()).Flag(layer.Visible).Flag(layer.Locked);

    public EditWriter LayerRecord(Layer record) =>
        Stored(record).Number(record.LinetypeIndex).Number(record.GetCustomSectionStyle()?.HatchIndex ?? -1);

    private EditWriter StyleOf(AnnotationBase note)
    {
        var styles = model.Tables.StoredStyles.ToList();
        var place = styles.FindIndex(style => style.Id == note.DimensionStyleId);
        Number(place).Id(note.DimensionStyleId).Flag(note.HasPropertyOverrides);
        return note.HasPropertyOverrides ? Stored(note.GetDimensionStyle(styles.ElementAtOrDefault(place))) : this;
    }

    private EditWriter Then(Action write)
    {
        write();
        return this;
    }
}
