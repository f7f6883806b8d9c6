// include: find
// With no name, the alignment's only profile that is not of the ground. Some programs give a design and its ground one name.
Profile FindDesignProfile(Alignment alignment, string name)
{
    var profiles = All<Profile>(alignment.GetProfileIds()).ToList();
    var designs = profiles.FindAll(profile => profile.ProfileType != ProfileType.EG);
    var isDesign = name == "" || designs.Exists(profile => profile.Name.Equals(name, StringComparison.OrdinalIgnoreCase));
    return Pick("design profile", name, isDesign ? designs : profiles, profile => profile.Name, profile => profile.Handle.ToString());
}
