// include: find
// With no name, the alignment's only profile that is not of the ground.
Profile FindDesignProfile(Alignment alignment, string name) => Pick("design profile", name,
    All<Profile>(alignment.GetProfileIds()).Where(profile => name != "" || profile.ProfileType != ProfileType.EG),
    profile => profile.Name, profile => profile.Handle.ToString());
