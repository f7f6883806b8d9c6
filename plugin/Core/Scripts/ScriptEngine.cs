using System.Runtime.CompilerServices;

namespace CadBridge.Core;

/// <summary>Compiles one host's scripts and remembers the most recently used. Safe on any thread.</summary>
public sealed class ScriptEngine(ScriptProfile profile)
{
    private const int MaxCached = 128;
    private const int MaxCodeLength = 1_000_000;

    private static readonly ConditionalWeakTable<ScriptProfile, ScriptEngine> Engines = [];

    private readonly Lazy<IScriptCompiler> compiler = new(() => CompilerLoadContext.CreateCompiler(profile));
    private readonly Dictionary<CacheKey, (CompiledScript Script, long UsedAt)> cache = [];
    private readonly TaskCompletionSource used = new(TaskCreationOptions.RunContinuationsAsynchronously);
    private long clock;

    public ScriptProfile Profile => profile;

    public static ScriptEngine Of(CommandContext context) => Of(context.Get<ScriptProfile>());

    public static ScriptEngine Of(ScriptProfile profile) => Engines.GetValue(profile, static profile => new(profile));

    /// <summary>Starts warming the compiler in the background, if the host runs scripts.</summary>
    public static void WarmUp(ICadHost host)
    {
        if (host.GetService(typeof(ScriptProfile)) is ScriptProfile profile)
        {
            // A headless host is often started for one short job, which a long warm-up would only slow. It calls WarmUpInPauses.
            Of(profile).WarmUp(thorough: !host.IsHeadless);
        }
    }

    /// <summary>A failure here is left in the task: the first real script meets it again and reports it.</summary>
    /// <param name="thorough">Goes on for some seconds, until the runtime has optimised the compiler's code.</param>
    public Task WarmUp(bool thorough) => Task.Factory.StartNew(() => WarmUpScripts.Play(this, thorough), TaskCreationOptions.LongRunning);

    /// <summary>Adds the long part of the warm-up, once scripts are in use and only while the host has nothing else to do.</summary>
    public Task WarmUpInPauses(Func<bool> isIdle) => used.Task.ContinueWith(
        _ => WarmUpScripts.Repeat(this, isIdle), CancellationToken.None, TaskContinuationOptions.LongRunning, TaskScheduler.Default);

    public CompiledScript Compile(ScriptSource source, CancellationToken cancellation = default)
    {
        if (string.IsNullOrWhiteSpace(source.Code))
        {
            throw CadException.Invalid("code is blank. Give a C# script.");
        }

        if (source.Code.Length > MaxCodeLength)
        {
            throw CadException.Invalid($"code must hold a C# script of at most {MaxCodeLength} characters. Read bulk data from a file.");
        }

        var key = new CacheKey(source.Code, source.ReadOnly, string.Join(',', source.ParameterNames));
        lock (cache)
        {
            if (cache.TryGetValue(key, out var known))
            {
                return Remember(key, known.Script);
            }
        }

        used.TrySetResult();
        var script = CompileAnew(source, cancellation);
        lock (cache)
        {
            return Remember(key, script);
        }
    }

    public ApiMatches LookUp(ApiQuery query) => compiler.Value.LookUp(query);

    internal CompiledScript CompileAnew(ScriptSource source, CancellationToken cancellation)
    {
        var binary = compiler.Value.Compile(source, cancellation);
        return new(binary, () => ScriptLoadContext.Load(binary, profile.GlobalsType, compiler.Value.PathOf));
    }

    private CompiledScript Remember(CacheKey key, CompiledScript script)
    {
        cache[key] = (script, ++clock);
        if (cache.Count > MaxCached)
        {
            cache.Remove(cache.MinBy(entry => entry.Value.UsedAt).Key);
        }

        return script;
    }

    private readonly record struct CacheKey(string Code, bool ReadOnly, string ParameterNames);
}
