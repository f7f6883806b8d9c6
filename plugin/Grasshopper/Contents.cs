using Grasshopper.GUI.Base;
using Grasshopper.Kernel;
using Grasshopper.Kernel.Special;

namespace CadBridge.LiveCanvas;

/// <summary>Reads and writes what sliders, toggles, panels, value lists, scribbles and groups hold.</summary>
internal static class Contents
{
    private static readonly Dictionary<Rounding, GH_SliderAccuracy> Accuracies = new()
    {
        [Rounding.Decimals] = GH_SliderAccuracy.Float,
        [Rounding.Whole] = GH_SliderAccuracy.Integer,
        [Rounding.Even] = GH_SliderAccuracy.Even,
        [Rounding.Odd] = GH_SliderAccuracy.Odd,
    };

    public static Content? Read(IGH_DocumentObject item) => item switch
    {
        GH_NumberSlider { Slider: var rail } slider =>
            new Slider(
                rail.Value,
                rail.Minimum,
                rail.Maximum,
                rail.DecimalPlaces,
                Accuracies.First(pair => pair.Value == rail.Type).Key,
                slider.Expression),
        GH_BooleanToggle toggle => new Toggle(toggle.Value),
        GH_Panel panel => new Panel(panel.UserText ?? ""),
        GH_Scribble scribble => new Scribble(scribble.Text ?? ""),
        GH_ValueList list =>
            new ValueList([.. list.ListItems.Select(entry => new ListItem(entry.Name ?? "", entry.Expression ?? "", entry.Selected))]),
        GH_Group group => new Group([.. group.ObjectIDs], group.Colour),
        _ => null,
    };

    public static void Write(IGH_DocumentObject item, Content content)
    {
        switch (item, content)
        {
            case (GH_NumberSlider slider, Slider state):
                Write(slider.Slider, state);
                break;
            case (GH_BooleanToggle toggle, Toggle state):
                toggle.Value = state.Value;
                break;
            case (GH_Panel panel, Panel state):
                panel.UserText = state.Text;
                break;
            case (GH_Scribble scribble, Scribble state):
                scribble.Text = state.Text;
                break;
            case (GH_ValueList list, ValueList state):
                list.ListItems.Clear();
                list.ListItems.AddRange(
                    state.Items.Select(entry => new GH_ValueListItem(entry.Name, entry.Expression) { Selected = entry.Selected }));
                break;
            case (GH_Group group, Group state):
                group.ObjectIDs.ToList().ForEach(group.RemoveObject);
                state.Members.ToList().ForEach(group.AddObject);
                group.Colour = state.Color;
                group.ExpireCaches();
                break;
        }
    }

    // The range is widened before it is narrowed, so that it is never inside out on the way.
    private static void Write(GH_SliderBase rail, Slider state)
    {
        (rail.Type, rail.DecimalPlaces) = (Accuracies[state.Rounding], state.Decimals);
        rail.Maximum = Math.Max(rail.Maximum, state.Max);
        rail.Minimum = state.Min;
        rail.Maximum = state.Max;
        rail.Value = state.Value;
    }
}
