using System.Runtime.InteropServices;
using System.Security.Cryptography;
using System.Text;
using Rhino.DocObjects;
using Rhino.FileIO;
using Rhino.Geometry;
using Rhino.Runtime;

namespace CadBridge.Modeling;

/// <summary>A digest of all that an object holds besides its shape. What is not understood is compared as it is stored.</summary>
internal sealed class ObjectTraits : IDisposable
{
    private readonly IncrementalHash hash = IncrementalHash.CreateHash(HashAlgorithmName.SHA256);

    public static string Of(ModelObject item)
    {
        using var traits = new ObjectTraits();
        traits.AddAttributes(item);
        traits.AddGeometry(item.StoredGeometry);
        return Convert.ToHexString(traits.hash.GetCurrentHash());
    }

    public void Dispose() => hash.Dispose();

    private void AddAttributes(ModelObject item)
    {
        using var attributes = item.Attributes;
        (attributes.ObjectId, attributes.Mode, attributes.Visible) = (Guid.Empty, ObjectMode.Normal, !item.Hidden);

        // The order of user text means nothing. Setting an entry first leaves every object with the same empty list.
        attributes.SetUserString("key", "value");
        attributes.DeleteAllUserStrings();
        AddStored(attributes);

        // Outside a file, openNURBS stores no references to tables.
        var sectionHatch = attributes.GetCustomSectionStyle()?.HatchIndex ?? -1;
        Add<int>([attributes.LayerIndex, attributes.MaterialIndex, attributes.LinetypeIndex, sectionHatch]);
        Add<int>(attributes.GetGroupList() ?? []);
        AddUserText(item.UserText);
    }

    private void AddGeometry(GeometryBase geometry)
    {
        AddUserData(geometry);
        if (geometry is Mesh mesh)
        {
            Add<int>(mesh.VertexColors.Count > 0 ? mesh.VertexColors.ToARGBArray() : []);
            Add<float>(mesh.TextureCoordinates.Count > 0 ? mesh.TextureCoordinates.ToFloatArray() : []);
        }

        // Only faces that hold something, so that a plain Brep matches the extrusion of the same shape.
        foreach (var face in geometry is Brep brep ? brep.Faces : Enumerable.Empty<BrepFace>())
        {
            if (face.HasUserData || !face.PerFaceColor.IsEmpty || face.MaterialChannelIndex > 0)
            {
                Add<int>([face.FaceIndex, face.PerFaceColor.ToArgb(), face.MaterialChannelIndex]);
                AddUserData(face);
            }
        }
    }

    private void AddUserData(GeometryBase geometry)
    {
        var text = geometry.GetUserStrings();
        AddUserText(text.AllKeys.OfType<string>().Select(key => KeyValuePair.Create(key, text[key] ?? "")));

        // User text is one entry of the user data. Any other is a plug-in's.
        if (geometry.UserData.Count > Math.Min(text.Count, 1))
        {
            using var carrier = new Point(Point3d.Origin);
            AddStored(carrier.WithUserDataOf(geometry));
        }
    }

    private void AddUserText(IEnumerable<KeyValuePair<string, string>> entries) =>
        AddText(string.Join('\0', entries.Select(entry => $"{entry.Key}\0{entry.Value}").Order(StringComparer.Ordinal)));

    private void AddStored(CommonObject value) => AddText(value.ToJSON(new SerializationOptions { WriteUserData = true }));

    private void AddText(string text) => Add<byte>(Encoding.UTF8.GetBytes(text));

    private void Add<T>(ReadOnlySpan<T> values)
        where T : struct
    {
        hash.AppendData(BitConverter.GetBytes(values.Length));
        hash.AppendData(MemoryMarshal.AsBytes(values));
    }
}
