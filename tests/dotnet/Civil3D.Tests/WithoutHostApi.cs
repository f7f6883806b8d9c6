namespace CadBridge.Civil3D.Tests;

public sealed class WithoutHostApi
{
    [Fact]
    public void Skills_and_the_script_profile_compile() =>
        HostApi.Missing("These tests were built without reference assemblies, so nothing was compiled against Autodesk's API.");
}
