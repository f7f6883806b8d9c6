using System.Text.Json;

namespace CadBridge.Core;

/// <summary>Answers a <c>where</c> argument for commands that cannot see the model's own types, as Grasshopper's cannot.</summary>
public interface IObjectFinder
{
    /// <summary>Never empty: a selector that matches nothing throws.</summary>
    IReadOnlyList<Guid> Find(JsonElement selector, CommandJson json);
}
