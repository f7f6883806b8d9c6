// include: objects
// include: pick
// Brought up to date first, since an out-of-date group still lists its old points. A locked group is meant to keep them.
PointGroup FindPointGroup(string name)
{
    var found = Pick("point group", name, All<PointGroup>(CivilDoc.PointGroups), group => group.Name);
    if (found.IsOutOfDate && !found.IsLocked) Open<PointGroup>(found.ObjectId, OpenMode.ForWrite).Update();
    return found;
}
