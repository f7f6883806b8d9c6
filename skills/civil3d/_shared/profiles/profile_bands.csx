// include: objects
// Ties a view's bands to the profiles that they show: a data band's first is the ground and its second the design, and a
// vertical geometry band's first is the design. A band that shows a design profile already keeps it.
int TieBands(ObjectId viewId, ObjectId groundId, ObjectId designId)
{
    var bands = Open<ProfileView>(viewId, OpenMode.ForWrite).Bands;
    var (top, bottom) = (bands.GetTopBandItems(), bands.GetBottomBandItems());
    var (tiedAbove, tiedBelow) = (top.Count(Tie), bottom.Count(Tie));
    if (tiedAbove > 0) bands.SetTopBandItems(top);
    if (tiedBelow > 0) bands.SetBottomBandItems(bottom);
    return tiedAbove + tiedBelow;

    bool Tie(ProfileViewBandItem band)
    {
        if (band.BandType is not (BandType.ProfileData or BandType.VerticalGeometry)) return false;
        var before = (band.Profile1Id, band.Profile2Id);
        var showsData = band.BandType == BandType.ProfileData;
        if (showsData && !groundId.IsNull) band.Profile1Id = groundId;
        if (!designId.IsNull && !IsDesign(showsData ? band.Profile2Id : band.Profile1Id))
        {
            if (showsData) band.Profile2Id = designId;
            else band.Profile1Id = designId;
        }

        return before != (band.Profile1Id, band.Profile2Id);
    }
}

bool IsDesign(ObjectId profileId) =>
    !profileId.IsNull && !profileId.IsErased && Open<Profile>(profileId).ProfileType == ProfileType.FG;
