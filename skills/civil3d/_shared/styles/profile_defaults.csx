// include: styles
ObjectId ProfileStyleId(string name) => StyleId(name, CivilDoc.Styles.ProfileStyles,
    () => CivilDoc.Settings.GetSettings<SettingsProfile>().StyleSettings.ProfileStyleId.Value);

ObjectId ProfileLabelSetId(string name) => StyleId(name, CivilDoc.Styles.LabelSetStyles.ProfileLabelSetStyles,
    () => CivilDoc.Settings.GetSettings<SettingsProfile>().StyleSettings.ProfileLabelSetId.Value);
