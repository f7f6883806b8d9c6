namespace CadBridge.Modeling;

/// <summary>
/// Writes what <see cref="ModelSubset.Cut"/> would leave, without first saving the whole model. Only the headless host can,
/// since only it holds the model as a file in memory.
/// </summary>
internal interface ISubsetWriter
{
    /// <summary>Gives the version that it wrote.</summary>
    /// <param name="version">Null for the model's own, or the oldest after it that holds the objects whole.</param>
    int WriteSubset(string path, int? version, IReadOnlyList<ModelObject> objects);
}
