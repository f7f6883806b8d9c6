// include: alignment_defaults
// include: append
// include: sides
// A new alignment of fixed lines and arcs.
Alignment AlignmentAlong(List<PlanSide> sides, string name, string styleName, string layerName)
{
    var options = new PolylineOptions { PlineId = Append(PolylineOf(sides, false), "").ObjectId, EraseExistingEntities = true };
    return Open<Alignment>(Alignment.Create(CivilDoc, options, name, ObjectId.Null,
        LayerId(layerName, SettingsObjectLayerType.Alignment), AlignmentStyleId(styleName), AlignmentLabelSetId("")));
}
