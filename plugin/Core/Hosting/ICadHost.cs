using System.Text.Json.Nodes;
using System.Text.Json.Serialization;

namespace CadBridge.Core;

/// <summary>
/// A CAD program, as the core sees it. Its services are those that need no document, and <see cref="HandlersInAttribute"/> names
/// its commands.
/// </summary>
public interface ICadHost : IServiceProvider
{
    HostKind Kind { get; }

    /// <summary>The program and its version, as a user would say it.</summary>
    string Product { get; }

    bool IsHeadless => false;

    IMainThread MainThread { get; }

    /// <summary>Converters for the host's value types in arguments and results.</summary>
    IEnumerable<JsonConverter> JsonConverters => [];

    /// <summary>False until the host has been able to look at its documents. Safe on any thread.</summary>
    bool ActiveDocumentKnown => true;

    /// <summary>The document that was active when last seen. Safe on any thread.</summary>
    DocumentIdentity? ActiveDocument { get; }

    /// <summary>What the open file holds that this host cannot show or compute, for cad_status. Safe on any thread.</summary>
    JsonObject? NotServed => null;

    /// <summary>The active document for one call, or null when none is open. Main thread only.</summary>
    IHostDocument? OpenActiveDocument();
}
