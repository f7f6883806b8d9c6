using System.Collections;
using System.Text.Json;
using System.Text.Json.Serialization;

namespace CadBridge.Core;

/// <summary>The start of a list, as a reply shows it. A later batch step that refers to it gets the whole.</summary>
public sealed class Excerpt(IReadOnlyList<RawJson> whole, int count) : IReadOnlyList<RawJson>
{
    public int Count { get; } = Math.Clamp(count, 0, whole.Count);

    private IReadOnlyList<RawJson> Whole => whole;

    public RawJson this[int index] => index < Count ? whole[index] : throw new ArgumentOutOfRangeException(nameof(index));

    public IEnumerator<RawJson> GetEnumerator() => whole.Take(Count).GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    internal sealed class WholeConverter : JsonConverter<IReadOnlyList<RawJson>>
    {
        public override bool CanConvert(Type typeToConvert) => typeToConvert.IsAssignableTo(typeof(IReadOnlyList<RawJson>));

        public override IReadOnlyList<RawJson> Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options) =>
            throw new NotSupportedException("An excerpt is for results only.");

        public override void Write(Utf8JsonWriter writer, IReadOnlyList<RawJson> value, JsonSerializerOptions options)
        {
            writer.WriteStartArray();
            foreach (var item in value is Excerpt excerpt ? excerpt.Whole : value)
            {
                writer.WriteRawValue(item.Utf8, skipInputValidation: true);
            }

            writer.WriteEndArray();
        }
    }
}
