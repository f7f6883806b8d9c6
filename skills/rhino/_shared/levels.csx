// include: created
// The heights from low to high that are a whole number of steps from the datum.
IEnumerable<double> LevelsBetween(double low, double high, double step, double datumZ)
{
    var (first, last) = (Math.Ceiling((low - datumZ) / step - 1e-9), Math.Floor((high - datumZ) / step + 1e-9));
    RequireRoomFor(last - first + 1);
    return Enumerable.Range(0, (int)Math.Max(0, last - first + 1)).Select(index => datumZ + (first + index) * step);
}

Guid AddContour(string layerPath, Curve contour, double z) =>
    AddTo(layerPath, contour, z.ToString("G12", System.Globalization.CultureInfo.InvariantCulture));
