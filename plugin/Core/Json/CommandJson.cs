using System.Reflection;
using System.Text.Encodings.Web;
using System.Text.Json;
using System.Text.Json.Serialization;
using System.Text.Json.Serialization.Metadata;

namespace CadBridge.Core;

/// <summary>Reads argument records strictly and writes results compactly.</summary>
public sealed class CommandJson
{
    private readonly JsonSerializerOptions options;
    private readonly JsonSerializerOptions wholeLists;

    public CommandJson(IEnumerable<JsonConverter> hostConverters)
    {
        options = new JsonSerializerOptions(Envelope)
        {
            PropertyNamingPolicy = JsonNamingPolicy.SnakeCaseLower,
            UnmappedMemberHandling = JsonUnmappedMemberHandling.Disallow,
            TypeInfoResolver = new DefaultJsonTypeInfoResolver { Modifiers = { ApplyRecordRules } },
            Converters = { new StepReferences.IdConverter(), new StepReferences.IdsConverter() },
        };
        foreach (var converter in hostConverters)
        {
            options.Converters.Insert(0, converter);
        }

        wholeLists = new(options) { Converters = { new Excerpt.WholeConverter() } };
    }

    /// <summary>For everything around a result: replies, receipts, records and the journal.</summary>
    public static JsonSerializerOptions Envelope { get; } = new()
    {
        // AutoCAD turns the default resolver off, so every use of the serializer must name options that have one.
        TypeInfoResolver = new DefaultJsonTypeInfoResolver(),
        PropertyNamingPolicy = JsonNamingPolicy.CamelCase,
        DefaultIgnoreCondition = JsonIgnoreCondition.WhenWritingNull,
        Encoder = JavaScriptEncoder.UnsafeRelaxedJsonEscaping,
        Converters = { new JsonStringEnumConverter(JsonNamingPolicy.SnakeCaseLower, allowIntegerValues: false) },
    };

    public object Bind(JsonElement arguments, Type record)
    {
        try
        {
            return arguments.Deserialize(record, options) ?? throw CadException.Invalid("The arguments must be an object.");
        }
        catch (JsonException error)
        {
            throw CadException.Invalid(BindingFailure.Explain(error));
        }
    }

    public RawJson Serialize(object? result)
    {
        try
        {
            return result as RawJson ?? new(JsonSerializer.SerializeToUtf8Bytes(result, options));
        }
        catch (Exception error) when (error is JsonException or NotSupportedException or ArgumentException)
        {
            throw new CadException(Codes.ResultSerializationFailed, $"The result cannot be written as JSON: {error.Message}", error);
        }
    }

    /// <summary>A result that has been serialised already, once more with each <see cref="Excerpt"/> in full.</summary>
    internal RawJson SerializeWhole(object? result) =>
        result is RawJson raw ? raw.Whole?.Invoke() ?? raw : new(JsonSerializer.SerializeToUtf8Bytes(result, wholeLists));

    // A constructor parameter with no default is a required argument, which .NET 8 does not infer.
    private static void ApplyRecordRules(JsonTypeInfo type)
    {
        if (type.Kind != JsonTypeInfoKind.Object)
        {
            return;
        }

        var parameters = type.Type.GetConstructors() is [var only] ? only.GetParameters() : [];
        var camelCase = type.Type.IsDefined(typeof(CamelCaseAttribute));
        foreach (var property in type.Properties)
        {
            var name = ((MemberInfo)property.AttributeProvider!).Name;
            property.Name = camelCase ? JsonNamingPolicy.CamelCase.ConvertName(name) : property.Name;
            property.IsRequired |= property.Set is not null
                && parameters.Any(parameter => parameter.Name == name && !parameter.HasDefaultValue);
        }
    }
}
