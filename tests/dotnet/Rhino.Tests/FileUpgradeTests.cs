namespace CadBridge.Live.Tests;

public sealed class FileUpgradeTests : IDisposable
{
    private readonly DirectoryInfo folder = Directory.CreateTempSubdirectory("cadbridge-test-");

    [Theory]
    [InlineData(4, "house.rhino4-1.3dmbak", "house.rhino4-2.3dmbak")]
    [InlineData(70, "house.rhino7-1.3dmbak", "house.rhino7-2.3dmbak")]
    [InlineData(80, null, null)]
    [InlineData(0, null, null)]
    public void An_older_file_is_copied_and_no_copy_replaces_another(int archiveVersion, string? first, string? second)
    {
        var path = Path.Combine(folder.FullName, "house.3dm");
        foreach (var expected in new[] { first, second })
        {
            File.WriteAllText(path, expected);
            var backup = FileUpgrade.KeepOlderCopy(path, archiveVersion, 8)?.BackupPath;
            Assert.Equal(expected, Path.GetFileName(backup));
        }

        Assert.All(folder.GetFiles("*.3dmbak"), file => Assert.Equal(file.Name, File.ReadAllText(file.FullName)));
    }

    public void Dispose() => folder.Delete(recursive: true);
}
