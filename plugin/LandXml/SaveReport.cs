namespace CadBridge.LandXml;

/// <param name="Notes">What other programs will not see, what was left out, and what the edits may have made out of date.</param>
public sealed record SaveReport(IReadOnlyList<string> Notes);
