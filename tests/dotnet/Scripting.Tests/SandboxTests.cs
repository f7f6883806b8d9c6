namespace CadBridge.Scripting.Tests;

/// <summary>These scripts are only compiled, so that one which got through would still do nothing.</summary>
public sealed class SandboxTests(ScriptHost host)
{
    [Theory]
    [InlineData("using P = System.Diagnostics.Process;\nP.Start(\"\");", "Line 2, column 1: System.Diagnostics.Process")]
    [InlineData("using static System.IO.File;\nfor (;;) Delete(\"\");", "Line 2, column 10: System.IO.File.Delete")]
    [InlineData("Action<string> remove = System.IO.Directory.Delete;", "Directory.Delete")]
    [InlineData("new System.IO.FileInfo(\"a\")?.Delete();", "FileSystemInfo.Delete")]
    [InlineData("dynamic path = \"\"; System.IO.File.Delete(path);", "File.Delete")]
    [InlineData("System.IO.File.\\u0044elete(\"\");", "File.Delete")]
    [InlineData("using System.Net.Http; HttpClient client = new();", "System.Net.Http")]
    [InlineData("new System.Net.Sockets.TcpClient();", "System.Net.Sockets")]
    [InlineData("return Microsoft.Win32.Registry.CurrentUser;", "Registry")]
    [InlineData("System.Reflection.Assembly.LoadFrom(\"\");", "LoadFrom")]
    [InlineData("#r \"a.dll\"\nreturn 1;", "#r")]
    [InlineData("[System.Runtime.InteropServices.DllImport(\"a\")] static extern void Native();", "extern")]
    [InlineData("System.Runtime.InteropServices.Marshal.ReadByte(0);", "Marshal")]
    [InlineData("Environment.Exit(0);", "Environment.Exit")]
    [InlineData("new Thread(() => { }).Start();", "Thread.Start")]
    [InlineData("System.Threading.Tasks.Task.Run(() => 1);", "Task")]
    [InlineData("new System.Threading.Timer(_ => { });", "System.Threading.Timer")]
    [InlineData("return new[] { 1 }.AsParallel().Sum();", "ParallelEnumerable")]
    [InlineData("using T = System.Threading.Thread; Thread.Sleep(1); T.Sleep(1);", "column 55: System.Threading.Thread.Sleep")]
    [InlineData("new ManualResetEvent(false).WaitOne();", "WaitHandle")]
    [InlineData("Console.ReadLine();", "ReadLine")]
    [InlineData("class A { ~A() { } }", "finaliser")]
    [InlineData("void F() { Span<byte> all = stackalloc byte[8]; }", "stackalloc")]
    [InlineData("new Peg().Moved += (_, _) => { };", "Moved")]
    [InlineData("new Peg().Explode();", "Surveying.Marker.Explode is refused. It closes the notebook.")]
    [InlineData("return new Peg().Sources;", "Surveying.Peg.Sources is refused in a query.")]
    public async Task A_refused_symbol_is_found_however_it_is_spelled(string code, string expected) =>
        Assert.Contains(expected, (await host.CheckAsync(code)).Failed("SANDBOX_VIOLATION", "not_started"), StringComparison.Ordinal);

    [Theory]
    [InlineData("// Process.Start and File.Delete\nreturn \"Environment.Exit(0); await Registry.\";")]
    [InlineData("class File { public static void Delete() { } } File.Delete(); var Registry = \"\"; return Registry.Length;")]
    [InlineData("using System.Diagnostics; using System.IO; var await_ = Stopwatch.StartNew(); return File.Exists(\"a\");")]
    [InlineData(
        "class A { public event Action Done; } new A().Done += () => { }; lock (\"a\") return System.Net.WebUtility.HtmlEncode(\"<\");")]
    [InlineData("return new Peg().Sources;")]
    public async Task Words_that_only_look_refused_pass(string code) =>
        Assert.Equal("{\"compiled\":true}", (await host.CheckAsync(code, readOnly: false))["result"]?.ToJsonString());

    [Theory]
    [InlineData("await System.Threading.Tasks.Task.Delay(1);")]
    [InlineData("async void Later() { } Later();")]
    [InlineData("Action later = async () => { };")]
    public async Task Async_code_is_refused(string code) =>
        Assert.Contains("MCP0001", (await host.CheckAsync(code)).Failed("COMPILATION_ERROR", "not_started"), StringComparison.Ordinal);

    [Fact]
    public async Task A_member_that_misleads_brings_its_note_once()
    {
        var reply = await host.QueryAsync("var peg = new Peg();\nreturn peg.NetVolume +\npeg.NetVolume;");
        Assert.Equal(
            """[{"id":"net-volume","member":"Surveying.Peg.NetVolume","line":2,"source":"live","note":"Net is fill minus cut.","guideTopic":"civil"}]""",
            reply["apiNotes"]?.ToJsonString());
    }
}
