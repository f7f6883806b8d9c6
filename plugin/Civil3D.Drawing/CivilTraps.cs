namespace CadBridge.Civil3D;

/// <summary>API members that crash Civil 3D or mislead. "live" and "field" notes are other projects' findings.</summary>
internal static class CivilTraps
{
    private const string App = "Autodesk.AutoCAD.ApplicationServices.";
    private const string Acad = "Autodesk.AutoCAD.DatabaseServices.";
    private const string Civil = "Autodesk.Civil.DatabaseServices.";
    private const string EditorCommand = "Autodesk.AutoCAD.EditorInput.Editor.Command";
    private const string UseTheApi = "A command's effects cannot be rolled back, so a query may not run one. Use the API instead.";
    private const string AskTheUser = "It would close the drawing while the script is running in it. Ask the user to do that.";
    private const string RebuildFirst = "Call Rebuild() first: a stale volume surface gives old totals, and IsOutOfDate can stay false.";
    private const string OpenForWrite =
        "Open the group, its lines and their sections for write, forced on locked layers, in a query too. "
        + "Reading them while open for read can close Civil 3D.";

    private const string KeepOldTargets =
        "UNDO does not restore targets, so return the old ones. Never target the corridor's own surface.";

    public static IReadOnlyList<FatalCall> FatalCalls { get; } =
    [
        new(Civil + "SampleLineGroup.GetSectionSources",
            "It closes Civil 3D unless the group is open for write. In a query, read each sample line's GetSectionIds() instead.")
        {
            OnlyInQueries = true,
        },
        new(Civil + "AppliedSubassembly.Parameters",
            "It closes Civil 3D where a station override exists. Read the subassembly's own ParamsDouble, or the built Points and Links."),
        new(App + "Core.Application.Quit", AskTheUser),
        new(App + "DocumentExtension.CloseAndDiscard", AskTheUser),
        new(App + "DocumentExtension.CloseAndSave", AskTheUser),
        new(App + "DocumentCollectionExtension.CloseAll", AskTheUser),
        new(App + "Document.SendStringToExecute", UseTheApi) { OnlyInQueries = true },
        new(EditorCommand, UseTheApi) { OnlyInQueries = true },
        new(EditorCommand + "Async", "It finishes after the script and its transaction have ended. Use the API instead."),
    ];

    public static IReadOnlyList<ApiNote> Notes { get; } =
    [
        Live("open-for-write", Civil + "SampleLineGroup.GetSampleLineIds", OpenForWrite),
        Live("open-for-write", Civil + "SampleLine.GetSectionIds", OpenForWrite),
        Live("open-for-write", Civil + "SampleLine.GetSectionId", OpenForWrite),
        Live(
            "section-sources",
            Civil + "SampleLineGroup.GetSectionSources",
            "Open the group for write first. On a group open for read this closes Civil 3D."),
        Live(
            "bounded-volumes",
            Civil + "Surface.GetBoundedVolumes",
            "Apply the cut and fill factors yourself. Net is fill minus cut. " + RebuildFirst),
        Live(
            "net-volume",
            Civil + "VolumeSurfaceProperties.UnadjustedNetVolume",
            "Net is fill minus cut."),
        Live("stale-volume", Civil + "TinVolumeSurface.GetVolumeProperties", RebuildFirst),
        Live("stale-volume", Civil + "GridVolumeSurface.GetVolumeProperties", RebuildFirst),
        Live(
            "built-station",
            Civil + "Baseline.GetAppliedAssemblyAtStation",
            "Throws unless the station is exactly one of SortedStations(). Snap to the nearest."),
        Live(
            "sorted-stations",
            Civil + "Baseline.SortedStations",
            "Changes only on rebuild. Confirm an added station in the region's AdditionalStations()."),
        Live("adjusted-elevation", Civil + "AppliedAssembly.AdjustedElevation", "Can throw on a valid corridor. Read it inside try."),
        Live(
            "view-range",
            Civil + "SectionViewGroupCollection.Add",
            "Can omit a line exactly on either end: widen the range by 0.01, within the alignment. "
            + "Sheets are assigned once, at the current annotation scale."),
        Live(
            "locked-sample-line",
            Civil + "SampleLine.LockToStation",
            "A change to this can outlast a rollback. TransformBy does nothing to a locked line: set Station."),
        Live(
            "sample-first",
            Civil + "SectionSource.IsSampled",
            "Sample before creating the lines. Sampling afterwards has left empty sections that closed Civil 3D when read."),
        Live(
            "section-points",
            Civil + "Section.SectionPoints",
            "The first read computes them, which closes Civil 3D unless the section is open for write."),
        Live(
            "group-for-write",
            Civil + "SampleLine.Create",
            "Open the group for write first, or this closes Civil 3D. The name must be unique in the whole drawing."),
        Live("group-name", Civil + "SampleLineGroup.Create", "The name must be unique in the whole drawing."),
        Live("section-source-id", Civil + "Section.SourceId", "Misses corridor surfaces. Use SampleLine.GetSectionId(surfaceId)."),
        Live(
            "volume-table",
            Civil + "SectionViewVolumeTableGroup.CreateVolumeTable",
            "Leaves its table open for write, after which the drawing cannot be saved."),
        Live("old-targets", Civil + "BaselineRegion.SetTargets", KeepOldTargets),
        Live("old-targets", Civil + "Baseline.SetTargets", KeepOldTargets),
        Live("old-targets", Civil + "Corridor.SetTargets", KeepOldTargets),
        Live("corridor-layer", Civil + "CorridorCollection.Add", "The corridor lands on layer 0. Set LayerId."),
        Live(
            "corridor-surface",
            Civil + "CorridorSurfaceCollection.Add",
            "Its TIN stays empty until the surface at SurfaceId gets a Rebuild() of its own. Check the triangle count."),
        Live(
            "design-profile",
            Civil + "Profile.CreateByLayout",
            "SettingsProfile has the defaults for existing ground. Take those of SettingsCmdCreateProfileLayout."),
        Live(
            "pvi-edits",
            Civil + "Profile.PVIs",
            "A rollback does not undo edits: check all input first. GradeIn throws on the first PVI, and GradeOut on the last."),
        Live(
            "shown-station",
            Civil + "Alignment.GetStationStringWithEquations",
            "Throws off the alignment. Every geometry call takes the raw station, not this one."),
        Live("sump", Civil + "Structure.RimToSumpHeight", "Throws unless PartType is StructJunction."),
        Live("sump-depth", Civil + "Structure.SumpDepth", "Counts from the lowest connected invert. Set it after connecting the pipes."),
        Live(
            "rim",
            Civil + "Structure.RimElevation",
            "Holds only with AutomaticRimSurfaceAdjustment off, and rises on a manhole too shallow for its cone. Read it back."),
        Live("swap-size", Civil + "Part.SwapPartFamilyAndSize", "Set HoldOnResizeType first, and read the inverts back."),
        Live(
            "import-points",
            Civil + "CogoPointCollection.ImportPoints",
            "A number that the drawing has already can close Civil 3D. Check the file's numbers first."),
        Live(
            "crop",
            Civil + "TinSurface.CreateByCropping",
            "Writes only into another drawing. Paste into a new surface and add an outer boundary instead."),
        Live("contour-distances", Civil + "SurfaceDefinitionContours.AddContours", "maximumDistance must be above weedingDistance."),
        Live(
            "offset-lock",
            Civil + "Alignment.CreateOffsetAlignment",
            "The ends lock to geometry and drift with the parent. Set OffsetAlignmentInfo.LockMode."),
        Live(
            "mid-ordinate",
            Civil + "SurfaceDefinitionBreaklines.AddStandardBreaklines",
            "The mid-ordinate distance must be greater than 0."),
        Live("plot-row-space", Civil + "Styles.GroupPlotStyle.SpaceRow", "Reads back as 0 whatever was set."),
        Live("plot-column-space", Civil + "Styles.GroupPlotStyle.SpaceColumn", "Reads back as 0 whatever was set."),
        Live(
            "save-in-script",
            Acad + "Database.SaveAs",
            "Saving the open drawing inside the transaction can fail with eFilerError. Use saveDrawing."),
        new(
            "queued-command",
            App + "Document.SendStringToExecute",
            "api",
            "The command runs after this call: no preview, rollback or receipt covers it.",
            "writing"),
        new(
            "system-variable",
            App + "Core.Application.SetSystemVariable",
            "api",
            "A rollback does not restore system variables. Put the old value back in finally.",
            "writing"),
        new("no-enumerator", Civil + "Surface.Operations", "api", "It has no enumerator. Use Count and the indexer.", "civil"),
        Field("stale-vertices", Civil + "TinSurface.Vertices", "Vertices go stale after any edit of the surface. Look them up again."),
        Field("stale-triangles", Civil + "TinSurface.Triangles", "Triangles go stale after any edit of the surface. Look them up again."),
        Field(
            "applied-parameter",
            Civil + "AppliedSubassembly.GetParameter",
            "Reading applied parameters has closed Civil 3D where a station override exists. Prefer the subassembly's own."),
        Field(
            "reattach",
            Civil + "Assembly.AddSubassembly",
            "Does not re-attach a subassembly that already belongs to an assembly. Check the groups afterwards."),
        Field(
            "erase-views",
            Civil + "SampleLineGroup.SectionViewGroups",
            "Remove a view group whole, with Remove. Erasing its views one by one has closed Civil 3D."),
        Field(
            "other-drawing",
            App + "DocumentCollectionExtension.Open",
            "The call stays bound to the active drawing. Read another file with Database.ReadDwgFile."),
        Field(
            "heavy-step",
            Civil + "Corridor.Rebuild",
            "Several heavy steps in one call have frozen Civil 3D. Rebuild in a call of its own, then audit the targets."),
        Field(
            "clone-then-edit",
            Acad + "Database.WblockCloneObjects",
            "Changing a clone's layer in the same call has failed with eNoDatabase. Do it in the next call."),
    ];

    private static ApiNote Live(string id, string member, string note) => new(id, member, "live", note, "civil");

    private static ApiNote Field(string id, string member, string note) => new(id, member, "field", note, "civil");
}
