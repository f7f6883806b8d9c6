using System.Xml.Linq;

namespace CadBridge.Contracts.Tests;

public sealed class SolutionTests
{
    private static readonly string[] Projects =
    [
        .. from folder in new[] { "plugin", "tests/dotnet" }
           from file in Directory.GetFiles(Path.Combine(BuiltHost.Root, folder), "*.*proj", SearchOption.AllDirectories)
           select Path.GetRelativePath(BuiltHost.Root, file).Replace('\\', '/'),
    ];

    [Fact]
    public void The_solution_holds_every_project()
    {
        var listed = Attributes("cadbridge.slnx", "Project", "Path");
        Assert.Equal(Projects.Order(StringComparer.Ordinal), listed.Order(StringComparer.Ordinal));
    }

    [Fact]
    public void Every_package_version_is_exact() =>
        Assert.All(Attributes("Directory.Packages.props", "PackageVersion", "Version"), version => Assert.Matches(@"^\[[\d.]+\]$", version));

    private static IEnumerable<string> Attributes(string file, string element, string name) =>
        XDocument.Load(Path.Combine(BuiltHost.Root, file)).Descendants(element).Select(found => found.Attribute(name)!.Value);
}
