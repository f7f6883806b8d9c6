namespace CadBridge.Scripting.Tests;

/// <summary>The guard rewrites every script, and must not change what any of them means.</summary>
public sealed class LanguageTests(ScriptHost host)
{
    [Theory]
    [InlineData("1 + 1", "2")]
    [InlineData("var unused = 1;", "null")]
    [InlineData("#nullable enable\nusing System.IO;\nreturn new Timer(3).Laps + Path.GetExtension(\"a.b\");", "\"3.b\"")]
    [InlineData("using Timer = System.Version; return new Timer(1, 2);", "\"1.2\"")]
    [InlineData("class Timer { public int Own = 4; } return new Timer();", "{\"own\":4}")]
    [InlineData("var n = 0; for (var i = 0; i < 3; i++) for (var j = 0; j < 3; j++) if (i == j) continue; else n++; return n;", "6")]
    [InlineData("var n = 0; do n++; while (n < 3); while (n++ < 5); again: if (++n < 9) goto again; return n;", "9")]
    [InlineData("switch (1) { case 1: goto case 2; case 2: goto default; default: return 3; }", "3")]
    [InlineData(
        "var set = new HashSet<int>(); new List<int> { 1, 2 }.ForEach(x => set.Add(x)); return set.Select(x => Math.Abs(-x));", "[1,2]")]
    [InlineData("Func<int, Func<int, int>> add = a => b => a + b; Action none = () => throw new Exception(); return add(1)(2);", "3")]
    [InlineData("return new[] { 1, 2 }.AsQueryable().Where(x => new[] { 2 }.Any(y => y == x)).Select(x => x * 2);", "[4]")]
    [InlineData("return from a in new[] { 1, 2 } from b in new[] { 3 } let c = a * b where c > 3 select c;", "[6]")]
    [InlineData(
        "class A { int v; public A() => v = 1; public int V { get => v; set => v = value; } public int this[int i] => i; "
        + "public ref int R => ref v; "
            + "public static A operator +(A a, int b) => new A { V = a.V + b }; } var a = new A() + 2; a.R++; return a.V + a[1];", "5")]
    [InlineData("static int Twice(this int x) => x * 2; IEnumerable<int> Some() { yield return 2.Twice(); } return Some();", "[4]")]
    [InlineData(
        "record R(int X) { public int Y { get; } = 2; } return new object[] { new R(1) == new R(1), new R(1).ToString() };",
        "[true,\"R { X = 1, Y = 2 }\"]")]
    [InlineData(
        "int F() { int x; try { throw new Exception(\"a\"); } catch (Exception e) when (e.Message is { Length: var n }) { Console.Write(n); } finally { x = 7; } return x; } return F();",
        "7")]
    [InlineData(
        "var log = \"\"; try { try { throw new Exception(); } finally { log += \"f\".ToUpper(); } } catch { log += \"c\"; } return log;",
        "\"Fc\"")]
    [InlineData(
        "Thread.Sleep(1); System.Threading.Thread.Sleep(TimeSpan.Zero); return Enumerable.Range(0, 20000).Skip(19999).Concat(Enumerable.Repeat(1, 1));",
        "[19999,1]")]
    [InlineData("int Depth(int n) => n == 0 ? 0 : 1 + Depth(n - 1); return Depth(2000);", "2000")]
    [InlineData("return System.Xml.Linq.XElement.Parse(\"<a>1</a>\").Value;", "\"1\"")]
    [InlineData(
        "return $\"{Enumerable.Range(1, 2).Sum(x => x):0.0} {(from x in \"a\" select x).First()}\" + $$\"\"\"{{\"ab\".Count(x => true)}}\"\"\";",
        "\"3.0 a2\"")]
    [InlineData(
        "abstract record B; sealed record C<T>(T X) : B; record D : B, IDisposable { public void Dispose() { } } partial record E; "
        + "partial record E : B; record struct S(int X); "
            + "return $\"{new C<int>(1)} {new D()} {new S(2)} {(B)new D() == new E()} {new E() == new E()}\";",
            "\"C { X = 1 } D { } S { X = 2 } False True\"")]
    [InlineData(
        "record A { public sealed override string ToString() => \"a\"; } record B(int X) : A; return new B(1).ToString();", "\"a\"")]
    [InlineData("record Only(int X);", "null")]
    [InlineData("dynamic text = \"abc\"; return text.Length;", "3")]
    [InlineData("return $\"{1.5} {double.Parse(\"2.5\")} {\"i\".ToUpper()}\";", "\"1.5 2.5 I\"")]
    [InlineData("{ using var reader = new System.IO.StringReader(\"a\"); return reader.ReadLine(); }", "\"a\"")]
    public async Task A_script_means_what_it_says(string code, string expected) => Assert.Equal(expected, await host.JsonAsync(code));

    [Fact]
    public async Task Static_state_does_not_reach_the_next_run()
    {
        const string Code = "static class Tally { public static int Count; } return ++Tally.Count;";
        Assert.Equal(["1", "1"], [await host.JsonAsync(Code), await host.JsonAsync(Code)]);
    }

    [Fact]
    public async Task Console_output_comes_beside_the_value()
    {
        var reply = await host.QueryAsync("Console.Write(1.5); Console.Error.Write('!'); return 2;");
        Assert.Equal(("1.5!", 2), ((string?)reply["output"], (int?)reply["result"]));
    }

    [Fact]
    public async Task Each_step_of_a_batch_adds_to_the_output()
    {
        var steps = "ab".Select(letter => new { command = "executeCode", @params = new { code = $"Console.Write('{letter}');" } });
        Assert.Equal("ab", (string?)(await host.Bridge.CallAsync("rhino_batch", new { steps }))["output"]);
    }

    [Fact]
    public async Task Concurrent_scripts_each_get_their_own_result()
    {
        var numbers = Enumerable.Range(0, 24).Select(index => index % 16).ToList();
        var results = await Task.WhenAll(numbers.Select(number => host.ValueAsync($"record R(int N); return new R({number}).N;")));
        Assert.Equal(numbers, results.Select(result => (int)result));
    }
}
