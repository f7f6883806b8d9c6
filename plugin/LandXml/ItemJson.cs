using System.Runtime.InteropServices;
using System.Text.Json;
using System.Text.Json.Serialization;
using System.Text.Json.Serialization.Metadata;

namespace CadBridge.LandXml;

/// <summary>Items and their values as JSON, exactly. Saved files hold this, so the names of types and properties must stay.</summary>
public static class ItemJson
{
    public static JsonSerializerOptions Options { get; } = CreateOptions();

    /// <summary>The name under which a type of item or step is stored: "Surface" for <see cref="SurfaceItem"/>.</summary>
    public static string KindOf(Type type) => type.Name.EndsWith("Item", StringComparison.Ordinal) ? type.Name[..^4] : type.Name;

    private static JsonSerializerOptions CreateOptions()
    {
        var options = new JsonSerializerOptions
        {
            TypeInfoResolver = new DefaultJsonTypeInfoResolver { Modifiers = { DescribeType } },
            NumberHandling = JsonNumberHandling.AllowNamedFloatingPointLiterals,
            UnmappedMemberHandling = JsonUnmappedMemberHandling.Disallow,
            Converters =
            {
                new JsonStringEnumConverter(),
                new TinConverter(),
                new PackedConverter<SpacePoint>(),
                new PackedConverter<PlanPoint>(),
            },
        };
        options.MakeReadOnly();
        return options;
    }

    private static void DescribeType(JsonTypeInfo info)
    {
        if (info.Kind != JsonTypeInfoKind.Object)
        {
            return;
        }

        foreach (var computed in info.Properties.Where(property => property.Set is null).ToList())
        {
            info.Properties.Remove(computed);
        }

        if (info.Type.IsAbstract)
        {
            info.PolymorphismOptions = new();
            foreach (var type in info.Type.Assembly.GetTypes().Where(type => !type.IsAbstract && type.IsSubclassOf(info.Type)))
            {
                info.PolymorphismOptions.DerivedTypes.Add(new(type, KindOf(type)));
            }
        }
    }

    /// <summary>An array as the base64 of its bytes, which are little-endian wherever .NET 8 runs a CAD program.</summary>
    private sealed class PackedConverter<T> : JsonConverter<ImmutableArray<T>>
        where T : unmanaged
    {
        public override ImmutableArray<T> Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options) =>
            Unpack(reader.GetBytesFromBase64());

        public override void Write(Utf8JsonWriter writer, ImmutableArray<T> value, JsonSerializerOptions options) =>
            writer.WriteBase64StringValue(MemoryMarshal.AsBytes(value.AsSpan()));

        public static ImmutableArray<T> Unpack(byte[] bytes) => bytes.Length % Marshal.SizeOf<T>() == 0
            ? ImmutableArray.Create<T>(MemoryMarshal.Cast<byte, T>(bytes))
            : throw new JsonException("A packed array is cut short.");
    }

    private sealed class TinConverter : JsonConverter<Tin>
    {
        public override Tin Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options)
        {
            var packed = JsonSerializer.Deserialize<PackedTin>(ref reader, options)!;
            var (points, corners) = (packed.Points, PackedConverter<int>.Unpack(packed.Corners ?? []));
            return !points.IsDefault && corners.Length % 3 == 0 && corners.All(index => (uint)index < points.Length)
                ? new(points, corners)
                : throw new JsonException("A triangle names a point that its surface does not have.");
        }

        public override void Write(Utf8JsonWriter writer, Tin value, JsonSerializerOptions options) =>
            JsonSerializer.Serialize(writer, new PackedTin(value.Points, MemoryMarshal.AsBytes(value.Corners.AsSpan()).ToArray()), options);
    }

    private sealed record PackedTin(ImmutableArray<SpacePoint> Points, byte[]? Corners);
}
