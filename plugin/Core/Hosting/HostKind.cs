namespace CadBridge.Core;

/// <summary>What a CAD program has in common with its headless stand-in.</summary>
/// <param name="Name">Its key in the server's table of hosts.</param>
/// <param name="CopiesShareFingerprint">False if a fingerprint belongs to one open document, whatever its path.</param>
public sealed record HostKind(string Name, bool CopiesShareFingerprint)
{
    /// <summary>One of <see cref="Codes"/> as callers of this host see it.</summary>
    public string Spell(string code)
    {
        var prefix = Name.ToUpperInvariant();
        return code == Codes.NeedsLive ? $"{prefix}.{code}_{prefix}" : $"{prefix}.{code}";
    }
}
