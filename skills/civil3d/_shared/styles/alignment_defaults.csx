// include: styles
ObjectId AlignmentStyleId(string name) => StyleId(name, CivilDoc.Styles.AlignmentStyles,
    () => CivilDoc.Settings.GetSettings<SettingsAlignment>().StyleSettings.AlignmentStyleId.Value);

ObjectId AlignmentLabelSetId(string name) => StyleId(name, CivilDoc.Styles.LabelSetStyles.AlignmentLabelSetStyles,
    () => CivilDoc.Settings.GetSettings<SettingsAlignment>().StyleSettings.AlignmentLabelSetId.Value);
