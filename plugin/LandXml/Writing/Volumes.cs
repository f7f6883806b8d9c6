using CadBridge.LandXml.Xml;

namespace CadBridge.LandXml.Writing;

/// <summary>The surfaces and figures of each SurfVolume.</summary>
internal static class Volumes
{
    private const string Method = "surfVolCalcMethod";

    public static Element ListFor(Draft draft)
    {
        var list = draft.List(draft.List(draft.Root, "Surfaces"), "SurfVolumes", each => each.Says(Method, "composite"));
        list[Method] ??= "composite";
        return list;
    }

    public static void Update(Draft draft)
    {
        foreach (var (volume, element) in draft.Written<VolumeSurfaceItem>().ToList())
        {
            var (below, above) = (draft.ElementOf(volume.Base), draft.ElementOf(volume.Comparison));
            var isTrue = element.Index >= 0 && draft.Before[volume.Handle] is VolumeSurfaceItem old
                && (old.Base, old.Comparison) == (volume.Base, volume.Comparison)
                && !draft.Reshaped.Contains(volume.Base) && !draft.Reshaped.Contains(volume.Comparison);
            if (below?.Name != "Surface" || above?.Name != "Surface" || (!isTrue && draft.Source.Units.Volume is null))
            {
                element.Remove();
            }
            else if (!isTrue)
            {
                (element["surfBase"], element["surfCompare"]) = (below.Label(), above.Label());
                Measure(draft, volume, element);
            }
        }
    }

    private static void Measure(Draft draft, VolumeSurfaceItem volume, Element element)
    {
        var earthworks = Earthworks.Between(((SurfaceItem)draft.After[volume.Base]).Tin, ((SurfaceItem)draft.After[volume.Comparison]).Tin);
        var unit = draft.Source.Units.Volume!.Value;
        element["volCut"] = Numbers.Format(earthworks.Cut / unit);
        element["volFill"] = Numbers.Format(earthworks.Fill / unit);
        element["volTotal"] = Numbers.Format((earthworks.Fill - earthworks.Cut) / unit);
        if (!element.Parent!.Says(Method, "composite"))
        {
            draft.Move(volume.Handle, ListFor(draft));
        }
    }
}
