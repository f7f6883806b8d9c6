using System.Drawing;
using System.Text;
using CadBridge.Modeling;
using Rhino.DocObjects;
using Rhino.Geometry;
using Rhino.Runtime;

namespace CadBridge.Headless;

/// <summary>Decodes what <see cref="EditWriter"/> encoded, against the model as it was just before that edit.</summary>
internal sealed class EditReader(ReadOnlyMemory<byte> record, HeadlessModel model) : IDisposable
{
    private readonly BinaryReader input = new(new MemoryStream(record.ToArray()), Encoding.UTF8);

    /// <summary>Null at the end of the record.</summary>
    public EditKind? Next() => input.BaseStream.ReadByte() is var kind and >= 0 ? (EditKind)kind : null;

    public int Number() => input.ReadInt32();

    public int[] Numbers() => [.. Enumerable.Range(0, Number()).Select(_ => Number())];

    public long Wide() => input.ReadInt64();

    public byte[] Bytes() => input.ReadBytes(Number());

    public double Real() => input.ReadDouble();

    public bool Flag() => input.ReadBoolean();

    public string Text() => input.ReadString();

    public Guid Id() => new(input.ReadBytes(16));

    public T Stored<T>()
        where T : CommonObject => ObjectArchive.Read<T>(input);

    public GeometryBase Geometry()
    {
        var geometry = Stored<GeometryBase>();
        switch (geometry)
        {
            case InstanceReferenceGeometry instance:
                var id = Number() is var place and >= 0 ? model.BlockTable.IdAt(place) : instance.ParentIdefId;
                return id == instance.ParentIdefId ? instance : new InstanceReferenceGeometry(id, instance.Xform);
            case Hatch hatch:
                hatch.PatternIndex = Number();
                return hatch;
            case AnnotationBase note:
                return Styled(note);
            default:
                return geometry;
        }
    }

    public ObjectAttributes Attributes()
    {
        var attributes = Stored<ObjectAttributes>();
        (attributes.LayerIndex, attributes.MaterialIndex, attributes.LinetypeIndex) = (Number(), Number(), Number());
        var sectionHatch = Number();
        if (attributes.GetCustomSectionStyle() is { } section)
        {
            section.HatchIndex = sectionHatch;
            attributes.SetCustomSectionStyle(section);
        }

        attributes.RemoveFromAllGroups();
        Array.ForEach(Numbers(), attributes.AddToGroup);
        return attributes;
    }

    public ModelObject Item() => new(model, Geometry(), Attributes());

    public List<ModelObject> Items() => [.. Enumerable.Range(0, Number()).Select(_ => Item())];

    public Transform Matrix()
    {
        var transform = default(Transform);
        for (var cell = 0; cell < 16; cell++)
        {
            transform[cell / 4, cell % 4] = Real();
        }

        return transform;
    }

    public ModelLayer Layer(Func<int, ModelLayer> layerAt)
    {
        var (index, id, name, parentIndex) = (Number(), Id(), Text(), Number());
        var parentId = parentIndex < 0 ? Guid.Empty : layerAt(parentIndex).Id;
        return new(id, index, name, parentId, Color.FromArgb(Number()), Visible: Flag(), Locked: Flag());
    }

    public Layer LayerRecord()
    {
        var record = Stored<Layer>();
        record.LinetypeIndex = Number();
        var sectionHatch = Number();
        if (record.GetCustomSectionStyle() is { } section)
        {
            section.HatchIndex = sectionHatch;
            record.SetCustomSectionStyle(section);
        }

        return record;
    }

    public void Dispose() => input.Dispose();

    private GeometryBase Styled(AnnotationBase note)
    {
        var (place, writtenId, hasOverrides) = (Number(), Id(), Flag());
        note.DimensionStyleId = place < 0 ? writtenId : model.Tables.StoredStyles.ElementAt(place).Id;
        if (hasOverrides)
        {
            var overrides = Stored<DimensionStyle>();
            overrides.ParentId = note.DimensionStyleId;
            note.SetOverrideDimStyle(overrides);
        }

        return model.Copy(note);
    }
}
