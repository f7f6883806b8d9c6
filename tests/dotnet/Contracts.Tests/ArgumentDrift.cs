using System.Reflection;
using System.Text.Json;
using System.Text.Json.Nodes;

namespace CadBridge.Contracts.Tests;

/// <summary>Lists where an argument record and its schema disagree: names, what is required, types and defaults.</summary>
public static class ArgumentDrift
{
    public static IEnumerable<string> Between(JsonNode schema, Type type, string place)
    {
        type = type.Name == "Nullable`1" ? type.GenericTypeArguments[0] : type;
        var expected = JsonTypeOf(type);
        if (expected is not null && schema["type"] is JsonValue declared && (string?)declared != expected)
        {
            return [$"{place} is {declared} in the contract and {type.Name} in the handler"];
        }

        return expected switch
        {
            "array" when schema["items"] is { } items => Between(items, type.GetElementType() ?? type.GenericTypeArguments[0], $"{place}[]"),
            "object" when schema["properties"] is JsonObject || (bool?)(schema["additionalProperties"] as JsonValue) == false => InRecord(schema, type, place),
            _ => [],
        };
    }

    // The server routes by one, and turns the others into an empty value.
    private static bool ReachesTheHandler(KeyValuePair<string, JsonNode?> argument) =>
        argument.Key != "instanceId" && argument.Value?["x-clears"] is null;

    private static IEnumerable<string> InRecord(JsonNode schema, Type type, string place)
    {
        var declared = schema["properties"]?.AsObject() ?? [];
        var required = schema["required"]?.AsArray().Select(name => (string)name!).ToHashSet() ?? [];
        var members = Fields(type).DistinctBy(property => WireName(type, property)).ToDictionary(property => WireName(type, property));
        foreach (var name in declared.Where(ReachesTheHandler).Select(property => property.Key).Union(members.Keys))
        {
            if (declared[name] is not { } child || !members.TryGetValue(name, out var member))
            {
                yield return $"{place}.{name} is only in the {(members.ContainsKey(name) ? "handler" : "contract")}";
                continue;
            }

            var parameters = member.ReflectedType!.GetConstructors().FirstOrDefault()?.GetParameters() ?? [];
            var parameter = parameters.FirstOrDefault(parameter => parameter.Name == member.Name);
            var mustBeGiven = parameter is { IsOptional: false } || Has(member, "RequiredMemberAttribute");
            if (mustBeGiven && !required.Contains(name))
            {
                yield return $"{place}.{name} is required only by the handler";
            }

            if (child["default"] is { } stated && !member.PropertyType.IsEnum && parameter is { IsOptional: true, RawDefaultValue: { } actual }
                && JsonSerializer.Serialize(actual) != stated.ToJsonString())
            {
                yield return $"{place}.{name} defaults to {stated} in the contract and to {actual} in the handler";
            }

            foreach (var drift in Between(child, member.PropertyType, $"{place}.{name}"))
            {
                yield return drift;
            }
        }
    }

    // An abstract record is read as any of its kinds, and its own properties say which.
    private static IEnumerable<PropertyInfo> Fields(Type type) => type.IsAbstract
        ? type.GetProperties().Concat(KindsOf(type).SelectMany(Fields))
        : type.GetProperties().Where(property => property.SetMethod is { IsPublic: true } && !Has(property, "JsonExtensionDataAttribute"));

    private static IEnumerable<Type> KindsOf(Type type) =>
        type.Assembly.GetTypes().Where(kind => kind.Namespace == type.Namespace && kind.BaseType == type);

    private static string WireName(Type owner, PropertyInfo property) =>
        (string?)property.CustomAttributes.FirstOrDefault(attribute => attribute.AttributeType.Name == "JsonPropertyNameAttribute")?.ConstructorArguments[0].Value
        ?? (Has(owner, "CamelCaseAttribute") ? JsonNamingPolicy.CamelCase : JsonNamingPolicy.SnakeCaseLower).ConvertName(property.Name);

    private static bool Has(MemberInfo member, string attributeName) => member.CustomAttributes.Any(attribute => attribute.AttributeType.Name == attributeName);

    // Null for a type that its own converter reads, whose JSON form cannot be told from metadata.
    private static string? JsonTypeOf(Type type) => type.Name switch
    {
        "String" or "Guid" => "string",
        "Boolean" => "boolean",
        "Int32" or "Int64" or "Byte" => "integer",
        "Double" or "Single" => "number",
        "List`1" or "IReadOnlyList`1" => "array",
        _ when type.IsArray => "array",
        _ when type.IsAbstract && IsOurs(type) => "object",
        _ when Has(type, "JsonConverterAttribute") => null,
        _ when type.IsEnum => "string",
        _ => IsOurs(type) ? "object" : null,
    };

    private static bool IsOurs(Type type) => type.Namespace!.StartsWith("CadBridge", StringComparison.Ordinal);
}
