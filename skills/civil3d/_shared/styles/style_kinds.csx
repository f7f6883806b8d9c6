// The style collections, under the name of the object type that uses them.
Dictionary<string, Autodesk.Civil.DatabaseServices.Styles.StyleCollectionBase> StyleKinds()
{
    var root = CivilDoc.Styles;
    return new()
    {
        ["Alignment"] = root.AlignmentStyles,
        ["AlignmentLabelSet"] = root.LabelSetStyles.AlignmentLabelSetStyles,
        ["Assembly"] = root.AssemblyStyles,
        ["CodeSet"] = root.CodeSetStyles,
        ["CogoPoint"] = root.PointStyles,
        ["Corridor"] = root.CorridorStyles,
        ["FeatureLine"] = root.FeatureLineStyles,
        ["GroupPlot"] = root.GroupPlotStyles,
        ["Marker"] = root.MarkerStyles,
        ["Parcel"] = root.ParcelStyles,
        ["Pipe"] = root.PipeStyles,
        ["PointLabel"] = root.LabelStyles.PointLabelStyles.LabelStyles,
        ["Profile"] = root.ProfileStyles,
        ["ProfileLabelSet"] = root.LabelSetStyles.ProfileLabelSetStyles,
        ["ProfileView"] = root.ProfileViewStyles,
        ["ProfileViewBandSet"] = root.ProfileViewBandSetStyles,
        ["SampleLine"] = root.SampleLineStyles,
        ["Section"] = root.SectionStyles,
        ["SectionView"] = root.SectionViewStyles,
        ["SectionViewBandSet"] = root.SectionViewBandSetStyles,
        ["SpotElevationLabel"] = root.LabelStyles.SurfaceLabelStyles.SpotElevationLabelStyles,
        ["StationOffsetLabel"] = root.LabelStyles.AlignmentLabelStyles.StationOffsetLabelStyles,
        ["Structure"] = root.StructureStyles,
        ["Surface"] = root.SurfaceStyles,
    };
}
