// include: objects
// include: require
IEnumerable<Layout> Layouts() => All<BlockTableRecord>(Open<BlockTable>(Database.BlockTableId))
    .Where(block => block.IsLayout).Select(block => Open<Layout>(block.LayoutId)).OrderBy(layout => layout.TabOrder);

// Plots a copy of the layout's page setup. Plotting needs the layout current and BACKGROUNDPLOT 0; both are put back.
void PlotToFile(Layout layout, string device, string path, Action<PlotSettingsValidator, PlotSettings> adjust)
{
    var state = Autodesk.AutoCAD.PlottingServices.PlotFactory.ProcessPlotState;
    Require(state == Autodesk.AutoCAD.PlottingServices.ProcessPlotState.NotPlotting, $"Another plot is running. Wait for it to finish.");
    var background = Autodesk.AutoCAD.ApplicationServices.Core.Application.GetSystemVariable("BACKGROUNDPLOT");
    var current = LayoutManager.Current.CurrentLayout;
    try
    {
        Autodesk.AutoCAD.ApplicationServices.Core.Application.SetSystemVariable("BACKGROUNDPLOT", (short)0);
        if (current != layout.LayoutName) LayoutManager.Current.CurrentLayout = layout.LayoutName;
        using var settings = new PlotSettings(layout.ModelType);
        settings.CopyFrom(layout);
        PlotSettingsValidator.Current.SetPlotConfigurationName(settings, device, null);
        PlotSettingsValidator.Current.RefreshLists(settings);
        adjust(PlotSettingsValidator.Current, settings);

        using var info = new Autodesk.AutoCAD.PlottingServices.PlotInfo
        {
            Layout = layout.ObjectId,
            OverrideSettings = settings,
        };
        using var check = new Autodesk.AutoCAD.PlottingServices.PlotInfoValidator
        {
            MediaMatchingPolicy = Autodesk.AutoCAD.PlottingServices.MatchingPolicy.MatchEnabled,
        };
        check.Validate(info);
        using var engine = Autodesk.AutoCAD.PlottingServices.PlotFactory.CreatePublishEngine();
        using var page = new Autodesk.AutoCAD.PlottingServices.PlotPageInfo();
        engine.BeginPlot(null, null);
        engine.BeginDocument(info, Document.Name, null, 1, true, path);
        engine.BeginPage(page, info, true, null);
        engine.BeginGenerateGraphics(null);
        engine.EndGenerateGraphics(null);
        engine.EndPage(null);
        engine.EndDocument(null);
        engine.EndPlot(null);
    }
    finally
    {
        Autodesk.AutoCAD.ApplicationServices.Core.Application.SetSystemVariable("BACKGROUNDPLOT", background);
        if (LayoutManager.Current.CurrentLayout != current) LayoutManager.Current.CurrentLayout = current;
    }

    Require(System.IO.File.Exists(path), $"The plot of \"{layout.LayoutName}\" produced no file.");
}
