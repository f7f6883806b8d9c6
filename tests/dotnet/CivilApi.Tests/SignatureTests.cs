using Autodesk.Civil.DatabaseServices;
using Mono.Cecil;

namespace CadBridge.CivilApi.Tests;

public sealed class SignatureTests
{
    private static readonly string[] TrueAssemblies = ["AcCoreMgd", "AcDbMgd", "AcMgd", "AecBaseMgd", "AeccDbMgd", "AeccPressurePipesMgd"];

    [Fact]
    public void Every_public_member_has_a_twin_in_Civil_3D()
    {
        var check = Against(Ours());
        var members = check.Types.Sum(type => SignatureCheck.Declared(type).Count());
        TestContext.Current.SendDiagnosticMessage(FormattableString.Invariant($"{check.Types.Count()} types, {members} members"));
        Assert.True(members > 500 && !check.Differences.Any(), string.Join('\n', check.Differences));
    }

    [Fact]
    public void A_member_a_parameter_a_setter_a_value_or_a_type_of_our_own_is_noticed()
    {
        var module = Ours();
        TypeDefinition Type<T>() => module.GetType(typeof(T).FullName);
        MethodDefinition Method<T>(string name) => Type<T>().Methods.First(method => method.Name == name);
        Method<Profile>(nameof(Profile.GradeAt)).Name = "SlopeAt";
        Method<Profile>(nameof(Profile.ElevationAt)).Parameters[0].Name = "chainage";
        Method<Pipe>("set_FlowDirectionMethod").Name = "set_FlowDirection";
        Type<ProfileType>().Fields.Single(field => field.Name == nameof(ProfileType.FG)).Constant = 9;
        Type<PolylineOptions>().Interfaces.Add(new(module.ImportReference(typeof(IDisposable))));
        Type<Site>().Name = "Estate";

        var found = string.Join('\n', Against(module).Differences);
        Assert.All(
            ["SlopeAt(", "chainage", "set_FlowDirection(", "FG 9", "is no System.IDisposable", "Estate: no such type"],
            expected => Assert.Contains(expected, found, StringComparison.Ordinal));
    }

    [Fact]
    public void The_assembly_has_a_name_of_ours() => Assert.Equal("CadBridge.CivilApi", Ours().Assembly.Name.Name);

    private static ModuleDefinition Ours() => ModuleDefinition.ReadModule(typeof(Profile).Assembly.Location, new() { InMemory = true });

    private static SignatureCheck Against(ModuleDefinition ours) =>
        new(ours, TrueAssemblies.Select(name => ModuleDefinition.ReadModule(Path.Combine(HostApi.Folder, $"{name}.dll"))).ToList());
}
