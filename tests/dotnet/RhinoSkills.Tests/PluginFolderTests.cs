using System.Collections.Immutable;
using System.Reflection;
using System.Runtime.Loader;

namespace CadBridge.RhinoSkills.Tests;

/// <summary>Rhino gives any loaded assembly to whoever asks for its name, so all that we bring must be named as ours.</summary>
public sealed class PluginFolderTests
{
    [Fact]
    public void Every_assembly_beside_the_plugin_is_named_as_ours_and_the_terrain_code_runs_on_its_renamed_library()
    {
        _ = HostApi.Folder;
        var folder = Path.GetFullPath(Path.Combine(AppContext.BaseDirectory, "../../Rhino/release"));
        Assert.All(
            Directory.GetFiles(folder, "*.dll", SearchOption.AllDirectories),
            file => Assert.StartsWith("CadBridge.", AssemblyName.GetAssemblyName(file).Name, StringComparison.Ordinal));

        var context = new AssemblyLoadContext("plugin");
        context.Resolving += (_, name) => context.LoadFromAssemblyPath(Path.Combine(folder, $"{name.Name}.dll"));
        var geometry = context.LoadFromAssemblyName(new("CadBridge.CivilGeometry"));
        Type TypeOf(string name) => geometry.GetType($"CadBridge.CivilGeometry.{name}", throwOnError: true)!;
        dynamic New(string name, params object[] values) => Activator.CreateInstance(TypeOf(name), values)!;

        var points = ImmutableArray.Create(New("SpacePoint", 0, 0, 0), New("SpacePoint", 4, 0, 0), New("SpacePoint", 0, 4, 8));
        var slope = New("Tin", (object)points, ImmutableArray.Create(0, 1, 2));
        Assert.Equal(2, (double)slope.ElevationAt(New("PlanPoint", 1, 1)));
        Assert.Contains(context.Assemblies, assembly => assembly.GetName().Name == "CadBridge.NetTopologySuite");
    }
}
