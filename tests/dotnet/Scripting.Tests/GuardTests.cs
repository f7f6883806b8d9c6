namespace CadBridge.Scripting.Tests;

public sealed class GuardTests(ScriptHost host)
{
    private List<Note> Notes => host.Bridge.Host.Notes;

    [Theory]
    [InlineData("while (true) { }")]
    [InlineData("for (;;) try { do { } while (true); } catch (Exception) when (true) { } catch { }")]
    [InlineData("again: try { goto again; } catch { goto again; }")]
    [InlineData("try { while (true) ; } finally { while (true) ; }")]
    [InlineData("Action spin = () => { while (true) { } }; spin();")]
    [InlineData("IEnumerable<int> All() { while (true) yield return 1; } return All().Where(x => x == 0);")]
    [InlineData("return Enumerable.Range(0, int.MaxValue).SelectMany(_ => Enumerable.Repeat(1L, int.MaxValue)).Sum();")]
    [InlineData("var all = new int[50000]; return (from a in all from b in all from c in all where a > b + c select a).Count();")]
    [InlineData("long Fib(int n) => n < 2 ? n : Fib(n - 1) + Fib(n - 2); return Fib(200);")]
    [InlineData("new List<int> { 2, 1 }.Sort((a, b) => { while (true) { } });")]
    [InlineData("record R { public int P { get { while (true) { } } } } return new R();")]
    [InlineData("Thread.Sleep(Timeout.Infinite);")]
    [InlineData("ComputeForEver();")]
    public async Task An_endless_script_stops_when_its_caller_leaves_and_is_rolled_back(string code)
    {
        var before = Notes.Count;
        using (await host.Bridge.SendAsync(host.Bridge.Frame("executeCode", new { code = $"Write(\"a\"); Started(); {code}" })))
        {
            Assert.True(await host.Bridge.Host.Holding.WaitAsync(TimeSpan.FromSeconds(60)), "The script did not start.");
            await Task.Delay(30);
        }

        Assert.Equal("1", await host.JsonAsync("1"));
        Assert.Equal(before, Notes.Count);
    }

    [Fact]
    public async Task A_timeout_names_the_line_and_lets_finally_clean_up()
    {
        const string Code = """
            void Restore() { foreach (var name in new[] { "a", "b" }) Console.Write(name); }
            try {
                while (true) { }
            } catch { Console.Write("caught"); } finally { Restore(); }
            """;
        var message = (await host.Bridge.CallAsync("executeCode", new { code = Code, timeoutSeconds = 1 }))
            .Failed("TIMEOUT", "rolled_back");
        Assert.EndsWith("Printed:\nab", message, StringComparison.Ordinal);
        Assert.Contains("line 3", message, StringComparison.Ordinal);
    }

    [Theory]
    [InlineData("int F(int n) => F(n + 1) + 1; F(0);")]
    [InlineData("{ void Local() { Local(); } Local(); }")]
    [InlineData("class A { public int P => P; } return new A().P;")]
    [InlineData("class A { public int P { set { P = value; } } } new A().P = 1;")]
    [InlineData("class A { public A() { new A(); } } new A();")]
    [InlineData("class A { A next = new A(); } new A();")]
    [InlineData("class A { public A() : this(new A()) { } A(A other) { } } new A();")]
    [InlineData("class A { public override string ToString() => $\"{this}\"; } return new A().ToString();")]
    [InlineData("class A { public static implicit operator int(A a) => a; } int n = new A();")]
    [InlineData("Action again = null; again = () => again(); again();")]
    [InlineData("IEnumerable<int> F() { foreach (var x in F()) yield return x; } return F();")]
    [InlineData("void F() { try { F(); } catch { F(); } } F();")]
    [InlineData("void F() { try { F(); } catch { throw; } } F();")]
    [InlineData("void F() { try { F(); } finally { F(); } } F();")]
    [InlineData("void F() { try { F(); } finally { throw new Exception(); } } F();")]
    [InlineData("class D : IDisposable { public void Dispose() => Go(); public static void Go() { using (new D()) Go(); } } D.Go();")]
    [InlineData("record N { public N Next; } var a = new N(); a.Next = a; return a.GetHashCode();")]
    [InlineData("sealed record N { public N Next; } N a = new(), b = new(); (a.Next, b.Next) = (a, b); return a == b;")]
    [InlineData(
        "record B; record N(int X) : B { public B Next { get; set; } } var a = new N(1); a.Next = a; return new HashSet<B> { a }.Count;")]
    [InlineData("record N<T> { public N<T> Next; } var a = new N<int>(); a.Next = a; return $\"{a}\";")]
    [InlineData("record N(int X, N Next); N a = null; for (var i = 0; i < 1000000; i++) a = new N(i, a); return a.GetHashCode();")]
    public async Task Runaway_recursion_is_an_error(string code) =>
        Assert.Contains("recursion", (await host.QueryAsync(code)).Failed("TRANSACTION_FAILED", "rolled_back"), StringComparison.Ordinal);

    [Fact]
    public async Task A_script_that_hoards_memory_is_stopped()
    {
        var reply = await host.QueryAsync(
            "{ var all = new List<byte[]>(); for (var i = 0; i < 1000; i++) all.Add(new byte[1 << 20]); return all.Count; }");
        Assert.Contains("memory", reply.Failed("TRANSACTION_FAILED", "rolled_back"), StringComparison.Ordinal);
    }

    [Fact]
    public async Task A_script_that_hoards_native_memory_is_stopped()
    {
        var reply = await host.QueryAsync("for (var i = 0; i < 200; i++) { HoldNative(8 << 20); Thread.Sleep(2); }");
        NotebookGlobals.FreeNative();
        Assert.Contains("memory", reply.Failed("TRANSACTION_FAILED", "rolled_back"), StringComparison.Ordinal);
    }

    [Fact]
    public async Task Garbage_does_not_count_as_held_memory() =>
        Assert.Equal("1", await host.JsonAsync("for (var i = 0; i < 400; i++) GC.KeepAlive(new byte[1 << 20]); return 1;"));
}
