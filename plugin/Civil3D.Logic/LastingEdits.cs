namespace CadBridge.Civil3D;

/// <summary>Each object's state of one kind as text, under a label that identifies the object. Needs an open transaction.</summary>
public delegate IReadOnlyDictionary<string, string> StateReader(LastingEdit kind);

/// <summary>The changes that other projects saw outlast an aborted transaction or UNDO in Civil 3D.</summary>
public static class LastingEdits
{
    private const string Civil = "Autodesk.Civil.DatabaseServices.";

    public static LastingEdit Profiles { get; } = new(
        "a profile's PVIs and curves",
        InCivil(
            "ProfilePVI.set_",
            "ProfilePVICollection.Add",
            "ProfilePVICollection.Remove",
            "ProfileEntityCollection.Add",
            "ProfileEntityCollection.Remove",
            "ProfileEntityCollection.Clear",
            "ProfileEntity.set_",
            "ProfileTangent.set_",
            "ProfileCircular.set_",
            "ProfileParabolaSymmetric.set_",
            "ProfileParabolaSymmetric.Set",
            "ProfileParabolaAsymmetric.set_"),
        Civil + "Profile.CreateByLayout");

    public static LastingEdit Targets { get; } = new(
        "corridor targets",
        InCivil("Corridor.SetTargets", "Baseline.SetTargets", "BaselineRegion.SetTargets"),
        Civil + "CorridorCollection.Add");

    public static LastingEdit StationLocks { get; } = new("sample lines' station locks", InCivil("SampleLine.set_LockToStation"));

    public static IReadOnlyList<LastingEdit> All { get; } = [Profiles, Targets, StationLocks];

    private static string[] InCivil(params string[] members) => [.. members.Select(member => Civil + member)];
}
