namespace CadBridge.Headless.Tests;

public sealed class FileFormatTests
{
    private static readonly string[] Kinds = ["BREP", "INSTANCEREFERENCE", "MESH", "CIRCLE", "ANNOTATION", "LIGHT"];

    [Theory]
    [InlineData("a.3DM", false, "BREP INSTANCEREFERENCE MESH CIRCLE ANNOTATION LIGHT")]
    [InlineData("a.stl.step", false, "BREP INSTANCEREFERENCE CIRCLE")]
    [InlineData("a.Stp", false, "BREP INSTANCEREFERENCE CIRCLE")]
    [InlineData("a.stl", true, "BREP INSTANCEREFERENCE MESH")]
    [InlineData("a.OBJ", true, "BREP INSTANCEREFERENCE MESH")]
    [InlineData("a.dwg", true, "BREP INSTANCEREFERENCE MESH CIRCLE ANNOTATION")]
    [InlineData("a.dxf", true, "BREP INSTANCEREFERENCE MESH CIRCLE ANNOTATION")]
    public void The_ending_decides_what_a_file_holds_and_whether_it_needs_units(string path, bool needsUnits, string kinds)
    {
        var format = FileFormats.Of(path);
        Assert.Equal(kinds.Split(' '), Kinds.Where(kind => format.Holds(kind)));
        format.RequireUnits(given: needsUnits);
        Assert.Throws<CadException>(() => format.RequireUnits(given: !needsUnits));
    }

    [Theory]
    [InlineData("model")]
    [InlineData("a.3dm/b.skp")]
    public void A_format_that_could_raise_a_dialog_is_refused(string path) => Assert.Throws<CadException>(() => FileFormats.Of(path));
}
