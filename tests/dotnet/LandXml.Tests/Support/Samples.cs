using System.Runtime.CompilerServices;

namespace CadBridge.LandXml.Tests;

/// <summary>Files that other programs wrote. They lie beside the repository, and tests that need them skip without.</summary>
internal static class Samples
{
    public const string Camber = "camber_LandXMLTest.xml";
    public const string Partridge = "Partridge_Survey.xml";
    public const string Subdivision = "subdivision.xml";
    public const string Aplitop = "UT-Alignment-Aplitop-1.xml";
    public const string OpenRoads = "PR_Twin_Branch_section_alignment.xml";
    public const string Drainage = "DrainageSystem-1-1.xml";

    public static TheoryData<string> All => [Camber, Partridge, Subdivision, Aplitop, OpenRoads, Drainage];

    public static byte[] Bytes(string name)
    {
        var path = Path.Combine(Folder(), name);
        Assert.SkipUnless(File.Exists(path), "The samples are not beside the repository.");
        return File.ReadAllBytes(path);
    }

    public static SiteFile Open(string name) => SiteFile.Read(Bytes(name));

    private static string Folder([CallerFilePath] string here = "") =>
        Path.GetFullPath(Path.Combine(here, "../../../../../../shared/samples/landxml"));
}
