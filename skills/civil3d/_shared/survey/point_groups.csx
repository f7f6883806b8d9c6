// include: objects
// include: pick
PointGroup FindPointGroup(string name) =>
    Pick("point group", name, All<PointGroup>(CivilDoc.PointGroups), group => group.Name);
