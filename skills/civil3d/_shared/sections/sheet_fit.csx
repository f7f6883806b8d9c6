// How many views fit side by side in a length, with a gap between neighbours.
int FitCount(double available, double view, double gap) =>
    (int)Math.Max(0, Math.Floor((available + gap) / (view + gap) + 1e-9));

// The better of a sheet's two orientations. Sizes are those of the usable area, in the views' unit.
(int columns, int rows, bool rotated) FitSheet(double width, double height, double viewWidth,
    double viewHeight, double gap) =>
    new[] { (width, height, rotated: false), (width: height, height: width, rotated: true) }
        .Select(sheet => (columns: FitCount(sheet.width, viewWidth, gap),
            rows: FitCount(sheet.height, viewHeight, gap), sheet.rotated))
        .MaxBy(fit => fit.columns * fit.rows);
