// include: find
Autodesk.Civil.DatabaseServices.Surface FindSurface(string name) =>
    Find<Autodesk.Civil.DatabaseServices.Surface>(name, CivilDoc.GetSurfaceIds());

// Null outside the surface, and in its holes.
double? ElevationAt(Autodesk.Civil.DatabaseServices.Surface surface, double x, double y)
{
    try { return surface.FindElevationAtXY(x, y); }
    catch (PointNotOnEntityException) { return null; }
}
