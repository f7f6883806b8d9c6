using System.Text.Json.Nodes;

namespace CadBridge.Scripting.Tests;

/// <summary>In each script, old names a file that exists and fresh one that does not.</summary>
public sealed class FileTests(ScriptHost host) : IDisposable
{
    private const string Contents = "weeks of work";

    private readonly ScratchFolder folder = new();

    public static TheoryData<string> Writers { get; } =
    [
        "File.WriteAllText(old, \"\");",
        "File.WriteAllLines(contents: new[] { \"a\" }, path: Enumerable.Repeat(old, 1).First());",
        "File.Create(old).Dispose();",
        "File.Open(old, FileMode.Truncate).Dispose();",
        "File.Open(old, FileMode.Open, FileAccess.ReadWrite).Dispose();",
        "using (FileStream stream = new(old, FileMode.Create)) { }",
        "new StreamWriter(old).Dispose();",
        "class Log : StreamWriter { public Log(string path) : base(path) { } } new Log(old).Dispose();",
        "File.WriteAllText(fresh, \"\"); File.Copy(fresh, old, true);",
        "File.Move(old, fresh);",
        "File.WriteAllText(fresh, \"\"); File.Replace(fresh, old, null);",
        "new FileInfo(old).CreateText().Dispose();",
        "var file = new FileInfo(old); file?.MoveTo(fresh);",
        "new System.Xml.Linq.XElement(\"a\").Save(old);",
        "System.Xml.XmlWriter.Create(old).Dispose();",
        "new List<string> { old }.ForEach(path => WriteAllBytes(path, new byte[0]));",
        "Solids.CreateAtDepthToFile(2, ref old);",
        "var names = new[] { old }; Solids.CreateAtDepthToFile(fileName: ref names[0], depth: 2);",
        "dynamic sheet = new Sheet(); sheet.SaveAs(old);",
        "dynamic sheet = new Sheet(), name = old; sheet?.SaveAs(name);",
    ];

    private string Old => folder.PathOf("old.txt");

    [Theory]
    [MemberData(nameof(Writers))]
    public async Task A_query_cannot_replace_or_move_a_file_and_a_write_can(string code)
    {
        Assert.Contains("a query may not", (await RunAsync(code)).Failed("SANDBOX_VIOLATION", "rolled_back"), StringComparison.Ordinal);
        Assert.Equal(Contents, File.ReadAllText(Old));
        Assert.Null((await RunAsync(code, readOnly: false))["error"]);
    }

    [Theory]
    [InlineData("File.WriteAllText(fresh, \"a\"); File.WriteAllText(fresh, \"b\"); File.Move(fresh, fresh + 2);")]
    [InlineData("File.AppendAllText(old, \"\"); new StreamWriter(old, true).Dispose(); File.Open(old, FileMode.Append).Dispose();")]
    [InlineData("File.Copy(old, fresh); File.Open(old, FileMode.Open, FileAccess.Read).Dispose(); File.OpenHandle(old).Dispose();")]
    [InlineData("using (var stream = new FileStream(old, FileMode.Open)) if (stream.CanWrite || stream.ReadByte() != 'w') throw new();")]
    [InlineData("var text = new StringWriter(); text.Write(old); Console.Write(old); dynamic any = text; any.Write(old);")]
    [InlineData("Solids.CreateAtDepthToFile(2, ref fresh); Solids.ExportAsProfile(old); ReadAllText(fresh);")]
    [InlineData("dynamic sheet = new Sheet(); sheet.SaveAs(fresh); if (sheet.Export(2) != 3) throw new();")]
    public async Task A_query_may_read_append_and_do_as_it_likes_with_its_own_files(string code)
    {
        Assert.Null((await RunAsync(code))["error"]);
        Assert.Equal(Contents, File.ReadAllText(Old));
    }

    [Theory]
    [InlineData("File.AppendAllText(old, \"a\");")]
    [InlineData("File.WriteAllText(old, \"a\");")]
    public async Task No_script_writes_to_a_document_that_a_CAD_program_has_open(string code)
    {
        File.WriteAllText(Old + ".rhl", "");
        var reply = await RunAsync(code, readOnly: false);
        Assert.Contains("open document", reply.Failed("SANDBOX_VIOLATION", "rolled_back"), StringComparison.Ordinal);
    }

    [Theory]
    [InlineData("Action<string, string> write = File.WriteAllText;")]
    [InlineData("dynamic path = old; File.WriteAllText(path, \"\");")]
    public async Task A_path_that_cannot_be_checked_is_refused(string code) =>
        Assert.Contains("Call it directly", (await RunAsync(code)).Failed("SANDBOX_VIOLATION", "not_started"), StringComparison.Ordinal);

    public void Dispose() => folder.Dispose();

    private Task<JsonNode> RunAsync(string body, bool readOnly = true)
    {
        File.WriteAllText(Old, Contents);
        File.Delete(folder.PathOf("fresh"));
        var code = $"""
            using System.IO; using static System.IO.File;
            string old = @"{Old}", fresh = @"{folder.PathOf("fresh")}";
            {body}
            """;
        return host.Bridge.CallAsync("executeCode", new { code, readOnly });
    }
}
