using System.Collections.Immutable;
using System.Reflection;
using System.Reflection.Metadata;
using System.Reflection.PortableExecutable;

namespace CadBridge.Contracts.Tests;

/// <summary>A public method or accessor in a vendor's reference assembly.</summary>
/// <param name="TextParameters">Those that are strings, also by reference.</param>
internal sealed record VendorMember(string Name, string[] Parameters, string[] TextParameters)
{
    public static List<VendorMember> AllIn(string assembly)
    {
        using var file = new PEReader(File.OpenRead(Path.Combine(HostApi.Folder, $"{assembly}.dll")));
        var metadata = file.GetMetadataReader();
        return [..
            from type in metadata.TypeDefinitions.Select(metadata.GetTypeDefinition)
            where (type.Attributes & TypeAttributes.VisibilityMask) is TypeAttributes.Public or TypeAttributes.NestedPublic
            from method in type.GetMethods().Select(metadata.GetMethodDefinition)
            where (method.Attributes & MethodAttributes.MemberAccessMask) == MethodAttributes.Public
            let isText = method.DecodeSignature(new TextTypes(), null).ParameterTypes
            let parameters = method.GetParameters().Select(metadata.GetParameter).Where(parameter => parameter.SequenceNumber > 0)
            select new VendorMember(
                $"{NameOf(type)}.{metadata.GetString(method.Name)}",
                NamesOf(parameters),
                NamesOf(parameters.Where(parameter => isText[parameter.SequenceNumber - 1])))];

        string[] NamesOf(IEnumerable<Parameter> parameters) => [.. parameters.Select(parameter => metadata.GetString(parameter.Name))];

        string NameOf(TypeDefinition type) =>
            $"{(type.IsNested ? NameOf(metadata.GetTypeDefinition(type.GetDeclaringType())) : metadata.GetString(type.Namespace))}"
            + $".{metadata.GetString(type.Name)}";
    }

    // Reflection would have to load every type that a signature names, and WPF's are not at hand.
    private sealed class TextTypes : ISignatureTypeProvider<bool, object?>
    {
        public bool GetPrimitiveType(PrimitiveTypeCode typeCode) => typeCode == PrimitiveTypeCode.String;

        public bool GetByReferenceType(bool elementType) => elementType;

        public bool GetModifiedType(bool modifier, bool unmodifiedType, bool isRequired) => unmodifiedType;

        public bool GetArrayType(bool elementType, ArrayShape shape) => false;

        public bool GetSZArrayType(bool elementType) => false;

        public bool GetPinnedType(bool elementType) => false;

        public bool GetPointerType(bool elementType) => false;

        public bool GetFunctionPointerType(MethodSignature<bool> signature) => false;

        public bool GetGenericInstantiation(bool genericType, ImmutableArray<bool> typeArguments) => false;

        public bool GetGenericMethodParameter(object? genericContext, int index) => false;

        public bool GetGenericTypeParameter(object? genericContext, int index) => false;

        public bool GetTypeFromDefinition(MetadataReader reader, TypeDefinitionHandle handle, byte rawTypeKind) => false;

        public bool GetTypeFromReference(MetadataReader reader, TypeReferenceHandle handle, byte rawTypeKind) => false;

        public bool GetTypeFromSpecification(
            MetadataReader reader, object? genericContext, TypeSpecificationHandle handle, byte rawTypeKind) => false;
    }
}
