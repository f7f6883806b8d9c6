// include: append
Polyline3d AppendPolyline3d(IEnumerable<Point3d> vertices, bool closed, string layerName) =>
    Append(new Polyline3d(Poly3dType.SimplePoly, new Point3dCollection(vertices.ToArray()), closed), layerName);
