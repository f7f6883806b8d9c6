using System.Collections;
using Autodesk.AutoCAD.DatabaseServices;
using Autodesk.Civil.ApplicationServices;
using Autodesk.Civil.DatabaseServices;
using static System.FormattableString;
using DBObject = Autodesk.AutoCAD.DatabaseServices.DBObject;
using Entity = Autodesk.Civil.DatabaseServices.Entity;

namespace CadBridge.Civil3D;

/// <summary>Reads what <see cref="LastingEdits"/> change from the active drawing, in enough detail to put it back.</summary>
internal static class LastingState
{
    private static IEnumerable<Alignment> Alignments => Open<Alignment>(CivilApplication.ActiveDocument.GetAlignmentIds());

    public static IReadOnlyDictionary<string, string> Read(LastingEdit kind) =>
        kind == LastingEdits.Profiles ? Profiles()
        : kind == LastingEdits.Targets ? Targets()
        : StationLocks();

    // A dynamic surface profile follows its surface, and cannot be edited.
    private static Dictionary<string, string> Profiles() => Alignments
        .SelectMany(alignment => Open<Profile>(alignment.GetProfileIds()))
        .Where(profile => !profile.IsReferenceObject)
        .Where(profile => profile.ProfileType != ProfileType.EG || profile.UpdateMode == ProfileUpdateType.Static)
        .ToDictionary(Label, profile => string.Join("; ", profile.Entities.OrderBy(part => part.StartStation).Select(Describe)));

    private static Dictionary<string, string> Targets() => Open<Corridor>(CivilApplication.ActiveDocument.CorridorCollection)
        .Where(corridor => !corridor.IsReferenceObject)
        .ToDictionary(Label, corridor => string.Join(
            "; ",
            from baseline in corridor.Baselines
            from region in baseline.BaselineRegions
            from target in region.GetTargets()
            select $"{baseline.Name}/{region.Name}/{Describe(target)}"));

    // Reading a group or a line that is open only for read can close Civil 3D.
    private static Dictionary<string, string> StationLocks() => Alignments
        .SelectMany(alignment => Open<SampleLineGroup>(alignment.GetSampleLineGroupIds(), OpenMode.ForWrite))
        .SelectMany(group => Open<SampleLine>(group.GetSampleLineIds(), OpenMode.ForWrite))
        .ToDictionary(Label, line => line.LockToStation ? "locked" : "not locked");

    private static string Describe(ProfileEntity part) =>
        Invariant($"{part.EntityType} from ({part.StartStation}, {part.StartElevation}) to ({part.EndStation}, {part.EndElevation})");

    private static string Describe(SubassemblyTargetInfo target)
    {
        var handles = string.Join(", ", target.TargetIds.Cast<ObjectId>().Select(id => id.Handle));
        var choice = target.TargetIds.Count > 1 ? $" {target.TargetToOption}" : "";
        return $"{target.AssemblyGroupName}/{target.SubassemblyName}/{target.LogicalName} = [{handles}]{choice}";
    }

    private static string Label(Entity entity) => $"\"{entity.Name}\" ({entity.Handle})";

    private static IEnumerable<T> Open<T>(IEnumerable ids, OpenMode mode = OpenMode.ForRead)
        where T : DBObject => ids.Cast<ObjectId>()
        .Where(id => !id.IsNull && !id.IsErased)
        .Select(id => id.GetObject(mode, openErased: false, forceOpenOnLockedLayer: true))
        .OfType<T>();
}
