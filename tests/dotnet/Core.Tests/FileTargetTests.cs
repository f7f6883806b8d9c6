namespace CadBridge.Core.Tests;

public sealed class FileTargetTests : IDisposable
{
    private readonly ScratchFolder folder = new();
    private readonly FileTarget target;

    public FileTargetTests()
    {
        File.WriteAllText(folder.PathOf("Site.xml"), "old");
        target = new(folder.PathOf("Site.xml")) { Overwrite = true };
    }

    private string[] Files =>
        [.. Directory.GetFiles(folder.PathOf("")).Select(path => $"{Path.GetFileName(path)}={File.ReadAllText(path)}")];

    [Fact]
    public void The_old_file_becomes_the_backup_and_a_converted_one_is_kept_for_good()
    {
        Write(target with { ConvertedFrom = () => "v1" }, "first");
        Write(target, "second");
        Write(target, "third");
        Assert.Equal(["Site.v1-1.xml.bak=old", "Site.xml.bak=second", "Site.xml=third"], Files.Order(StringComparer.Ordinal));
    }

    [Fact]
    public void A_draft_that_fails_leaves_nothing()
    {
        var failure = Assert.Throws<CadException>(() => target.Write(_ => throw new IOException("The disk is full.")));
        Assert.Equal(Codes.SaveFailed, failure.Code);
        Assert.Equal(["Site.xml=old"], Files);
    }

    [Fact]
    public void A_change_made_while_the_draft_is_written_is_not_replaced()
    {
        var known = target with { Known = FileStamp.Of(target.Path) };
        Assert.Equal(Codes.FileChanged, Assert.Throws<CadException>(() => known.Write(_ => File.WriteAllText(target.Path, "theirs"))).Code);
        Assert.Equal(["Site.xml=theirs"], Files);
    }

    [Fact]
    public void Of_two_hosts_that_save_at_once_one_is_refused()
    {
        CadException? second = null;
        Write(target with { BeforeReplacing = _ => second = Assert.Throws<CadException>(() => Write(target, "second")) }, "first");
        Assert.Contains("Another host", second?.Message, StringComparison.Ordinal);
        Assert.Equal("first", File.ReadAllText(target.Path));
    }

    [Theory]
    [InlineData("Site.xml")]
    [InlineData("Site.xml.bak")]
    public void A_target_or_backup_that_another_program_has_locked_is_named(string name)
    {
        using (File.Open(folder.PathOf(name), FileMode.OpenOrCreate, FileAccess.ReadWrite, FileShare.None))
        {
            var refusal = Assert.Throws<CadException>(() => Write(target, "new"));
            Assert.Contains($"{name}\" is open in another program", refusal.Message, StringComparison.Ordinal);
        }

        Assert.Equal("old", File.ReadAllText(target.Path));
    }

    [Fact]
    public void A_file_that_another_program_holds_for_writing_can_be_read()
    {
        using var held = File.Open(target.Path, FileMode.Open, FileAccess.ReadWrite, FileShare.Read);
        PrivateFile.Copy(target.Path, folder.PathOf("copy"), flushToDisk: false);
        Assert.Equal(FileStamp.Of(folder.PathOf("copy")).Sha256, FileStamp.Of(target.Path).Sha256);
    }

    [Fact]
    public void A_drawing_that_AutoCAD_has_open_is_not_replaced()
    {
        File.WriteAllText(folder.PathOf("plan.dwl"), "");
        Assert.Equal(Codes.DrawingReadOnly, Assert.Throws<CadException>(new FileTarget(folder.PathOf("plan.dwg")).Require).Code);
    }

    [Fact]
    public void Other_letter_case_does_not_rename_a_file()
    {
        Assert.SkipUnless(File.Exists(folder.PathOf("SITE.XML")), "This file system tells letter case apart.");
        Write(target with { Path = folder.PathOf("SITE.XML") }, "new");
        Assert.Contains("Site.xml=new", Files);
    }

    [Fact]
    [System.Runtime.Versioning.UnsupportedOSPlatform("windows")]
    public void A_link_stays_a_link_and_the_file_keeps_its_permissions()
    {
        Assert.SkipWhen(OperatingSystem.IsWindows(), "Making a link takes a privilege on Windows.");
        var link = File.CreateSymbolicLink(folder.PathOf("link.xml"), "Site.xml").FullName;
        new FileInfo(target.Path).UnixFileMode = UnixFileMode.UserRead | UnixFileMode.UserWrite;
        Write(target with { Path = link }, "new");
        Assert.Equal(
            ("Site.xml", "new", UnixFileMode.UserRead | UnixFileMode.UserWrite),
            (new FileInfo(link).LinkTarget, File.ReadAllText(target.Path), new FileInfo(target.Path).UnixFileMode));
    }

    [Theory]
    [InlineData("a:b.3dm", false)]
    [InlineData("CON", false)]
    [InlineData("aux.v2.3dm", false)]
    [InlineData("Com1 .3dm", false)]
    [InlineData("console.3dm", true)]
    [InlineData("COM10.3dm", true)]
    [InlineData("a.nul.3dm", true)]
    public void Streams_and_devices_are_no_files(string name, bool isFile) =>
        Assert.Equal(isFile, Record.Exception(() => FilePaths.RequirePlainName(folder.PathOf(name))) is null);

    public void Dispose() => folder.Dispose();

    private static void Write(FileTarget file, string text) => file.Write(draft => File.WriteAllText(draft, text));
}
