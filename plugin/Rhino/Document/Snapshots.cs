using Rhino;
using Rhino.Display;
using Rhino.DocObjects;

namespace CadBridge.Live;

/// <summary>The state that McNeel does not promise to undo.</summary>
internal static class Snapshots
{
    public static IReadOnlyList<Snapshot> Of(RhinoDoc doc) =>
    [
        Snapshot.Of("current layer", () => doc.Layers.CurrentLayerIndex, index => doc.Layers.SetCurrentLayerIndex(index, quiet: true))
            with { Undoable = true, RestoredFirst = true },
        Snapshot.Of("units", () => UnitsOf(doc), units => SetUnits(doc, units)) with { Undoable = true },
        Snapshot.Of("tolerance", () => doc.ModelAbsoluteTolerance, value => doc.ModelAbsoluteTolerance = value) with { Undoable = true },
        Snapshot.Of("angle tolerance", () => doc.ModelAngleToleranceRadians, value => doc.ModelAngleToleranceRadians = value)
            with { Undoable = true },
        Snapshot.Of("notes", () => doc.Notes ?? "", value => doc.Notes = value) with { Undoable = true },
        Snapshot.Of("document user text", () => StringsOf(doc), entries => SetStrings(doc, entries), Same) with { Undoable = true },
        Snapshot.Of("named views", () => NamedViewsOf(doc), names => KeepNamedViews(doc, names), Same),
        Snapshot.Of("selection", () => SelectionOf(doc), ids => Select(doc, ids), Same) with { Cosmetic = true },
        .. doc.Views.GetStandardRhinoViews().Select(view => Camera(view.MainViewport)),
    ];

    public static HashSet<(string Key, string Value)> StringsOf(RhinoDoc doc) =>
        [.. Enumerable.Range(0, doc.Strings.Count).Select(index => (doc.Strings.GetKey(index), doc.Strings.GetValue(index)))];

    public static void Select(RhinoDoc doc, IEnumerable<Guid> ids)
    {
        doc.Objects.UnselectAll();
        foreach (var id in ids)
        {
            // Only a persistent selection outlasts the command that makes it.
            doc.Objects.Select(id, select: true, syncHighlight: true, persistentSelect: true);
        }
    }

    public static Snapshot Camera(RhinoViewport viewport)
    {
        var (projection, target, version) = (new ViewportInfo(viewport), viewport.CameraTarget, viewport.ChangeCounter);
        return new("camera", () => viewport.ChangeCounter == version, () =>
        {
            viewport.SetViewProjection(projection, updateTargetLocation: false);
            viewport.SetCameraTarget(target, updateCameraLocation: false);
        })
        { Cosmetic = true };
    }

    private static bool Same<T>(HashSet<T> first, HashSet<T> second) => first.SetEquals(second);

    private static (UnitSystem System, string? Name, double Meters) UnitsOf(RhinoDoc doc) =>
        doc.ModelUnitSystem == UnitSystem.CustomUnits && doc.GetCustomUnitSystem(modelUnits: true, out var name, out var meters)
            ? (UnitSystem.CustomUnits, name, meters)
            : (doc.ModelUnitSystem, null, 0);

    private static void SetUnits(RhinoDoc doc, (UnitSystem System, string? Name, double Meters) units)
    {
        if (units.System == UnitSystem.CustomUnits)
        {
            doc.SetCustomUnitSystem(modelUnits: true, units.Name, units.Meters, scale: false);
        }
        else
        {
            doc.AdjustModelUnitSystem(units.System, scale: false);
        }
    }

    private static void SetStrings(RhinoDoc doc, HashSet<(string Key, string Value)> wanted)
    {
        var present = StringsOf(doc);
        foreach (var (key, _) in present.Except(wanted))
        {
            doc.Strings.Delete(key);
        }

        foreach (var (key, value) in wanted.Except(present))
        {
            doc.Strings.SetString(key, value);
        }
    }

    private static HashSet<string> NamedViewsOf(RhinoDoc doc) => [.. doc.NamedViews.Select(view => view.Name)];

    private static void KeepNamedViews(RhinoDoc doc, HashSet<string> names)
    {
        foreach (var name in NamedViewsOf(doc).Except(names))
        {
            doc.NamedViews.Delete(name);
        }
    }

    private static HashSet<Guid> SelectionOf(RhinoDoc doc) =>
        [.. doc.Objects.GetSelectedObjects(includeLights: true, includeGrips: false).Select(item => item.Id)];
}
