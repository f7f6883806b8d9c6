namespace CadBridge.Core;

/// <summary>All that crosses into the load context that holds Roslyn. Safe on any thread.</summary>
public interface IScriptCompiler
{
    /// <summary>Compiles with the guard's checks in place. Throws a compilation error or a sandbox violation.</summary>
    ScriptBinary Compile(ScriptSource source, CancellationToken cancellation);

    ApiMatches LookUp(ApiQuery query);

    /// <summary>The file that scripts are compiled against under this simple name, if any.</summary>
    string? PathOf(string assemblyName);
}

public sealed record ScriptSource(string Code)
{
    public bool ReadOnly { get; init; }

    /// <summary>Top-level variables whose initial values a caller may replace with data.</summary>
    public IReadOnlyList<string> ParameterNames { get; init; } = [];
}

/// <param name="Symbols">A portable PDB, whose lines are the caller's.</param>
/// <param name="HasStaticState">Whether one run could leave something behind for the next.</param>
public sealed record ScriptBinary(byte[] Image, byte[] Symbols, bool HasStaticState, IReadOnlyList<ApiNoteUse> Notes)
{
    /// <summary>The class that Roslyn makes of the top-level code.</summary>
    public const string ClassName = "Script";

    /// <summary>The outside methods and accessors that it refers to, as in "System.String.get_Length".</summary>
    public IReadOnlyList<string> Calls { get; init; } = [];
}

/// <summary>An <see cref="ApiNote"/> with the first line that it applies to.</summary>
public sealed record ApiNoteUse(string Id, string Member, int Line, string Source, string Note, string? GuideTopic);

/// <param name="Namespace">A prefix of the types' namespaces.</param>
public sealed record ApiQuery(string Query, string? Assembly = null, string? Namespace = null, int Limit = 20);

public sealed record ApiMatches(int Total, IReadOnlyList<ApiMatch> Best);

/// <param name="Member">A signature, or null for the type itself.</param>
public sealed record ApiMatch(string Assembly, string Type, string? Member);
