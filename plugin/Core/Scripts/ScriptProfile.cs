namespace CadBridge.Core;

/// <summary>
/// What C# scripts see in one host. The host returns the same instance each time from
/// <see cref="IServiceProvider.GetService"/>. The API is named in text, so that scripts can be checked against
/// reference assemblies that cannot be loaded.
/// </summary>
/// <param name="GlobalsType">A public class whose public members are the script's globals.</param>
/// <param name="CreateGlobals">Called on the main thread, inside the transaction.</param>
public sealed record ScriptProfile(Type GlobalsType, Func<CommandContext, ScriptGlobals> CreateGlobals)
{
    /// <summary>Simple names of the host's API assemblies, which every script references and API lookup searches.</summary>
    public IReadOnlyList<string> ApiAssemblies { get; init; } = [];

    /// <summary>A folder that holds the API assemblies. By default, those that are loaded and their neighbours on disk.</summary>
    public string? ApiDirectory { get; init; }

    /// <summary>Namespaces imported besides System, System.Collections.Generic, System.Linq and System.Text.</summary>
    public IReadOnlyList<string> Imports { get; init; } = [];

    /// <summary>Short names that the imports leave ambiguous, each with the full name of the type it means.</summary>
    public IReadOnlyDictionary<string, string> Aliases { get; init; } = new Dictionary<string, string>();

    /// <summary>Names that scripts may expect and this host lacks, each with what to use instead.</summary>
    public IReadOnlyDictionary<string, string> AbsentNames { get; init; } = new Dictionary<string, string>();

    /// <summary>For a host that has only part of the real program's API: added to an error about a name that it lacks.</summary>
    public string? PartialApiNote { get; init; }

    public IReadOnlyList<FatalCall> FatalCalls { get; init; } = [];

    /// <summary>Refused in queries and previews, and watched in a write in case it fails.</summary>
    public IReadOnlyList<LastingEdit> LastingEdits { get; init; } = [];

    public IReadOnlyList<ApiNote> ApiNotes { get; init; } = [];

    public bool WritesNeedExpectedDrawing { get; init; }

    /// <summary>How many bytes a script may add to the managed heap before it is stopped.</summary>
    public long MemoryLimit { get; init; } = Math.Min(4L << 30, GC.GetGCMemoryInfo().TotalAvailableMemoryBytes / 4);

    /// <summary>
    /// Turns one of the host's values (an id, a point) into a string, number, array or anonymous object for a result.
    /// Gives null for any other value, which is then refused unless it is plain data.
    /// </summary>
    public Func<object, object?> Simplify { get; init; } = _ => null;
}

/// <summary>An API member that can close the host or escape the transaction, and is refused before the script runs.</summary>
/// <param name="Member">The full name of a namespace, of a type, or of a member on the type that declares it.</param>
/// <param name="Advice">A sentence or two on why, and on what to do instead.</param>
public sealed record FatalCall(string Member, string Advice)
{
    public bool OnlyInQueries { get; init; }
}

/// <summary>Advice that is sent with the reply when a script uses a member that is known to mislead.</summary>
/// <param name="Member">Named as in <see cref="FatalCall"/>.</param>
/// <param name="Source">Where the knowledge comes from: live, field or api.</param>
public sealed record ApiNote(string Id, string Member, string Source, string Note, string? GuideTopic = null);
