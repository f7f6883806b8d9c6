namespace Autodesk.Civil.DatabaseServices;

// Civil 3D's three curves have these members each, and no base class that shares them.

public class ProfileParabolaSymmetric : ProfileEntity
{
    internal ProfileParabolaSymmetric(GradePiece piece)
        : base(piece)
    {
    }

    public double PVIStation => Piece.Pvi!.Station;

    public double PVIElevation => Piece.Pvi!.Elevation;

    public double GradeIn => Piece.GradeIn;

    public double GradeOut => Piece.GradeOut;

    public double K => Piece.K;

    public VerticalCurveType CurveType => Shape;

    public double HighLowPointStation => Extreme;

    public double HighLowPointElevation => Piece.ElevationAt(Extreme);
}

public class ProfileParabolaAsymmetric : ProfileEntity
{
    internal ProfileParabolaAsymmetric(GradePiece piece)
        : base(piece)
    {
    }

    public double AsymmetricLength1 => Piece.Pvi!.LengthIn;

    public double AsymmetricLength2 => Piece.Pvi!.LengthOut;

    public double PVIStation => Piece.Pvi!.Station;

    public double PVIElevation => Piece.Pvi!.Elevation;

    public double GradeIn => Piece.GradeIn;

    public double GradeOut => Piece.GradeOut;

    public double K => Piece.K;

    public VerticalCurveType CurveType => Shape;

    public double HighLowPointStation => Extreme;

    public double HighLowPointElevation => Piece.ElevationAt(Extreme);
}

public class ProfileCircular : ProfileEntity
{
    internal ProfileCircular(GradePiece piece)
        : base(piece)
    {
    }

    public double Radius => Piece.Pvi!.Radius;

    public double PVIStation => Piece.Pvi!.Station;

    public double PVIElevation => Piece.Pvi!.Elevation;

    public double GradeIn => Piece.GradeIn;

    public double GradeOut => Piece.GradeOut;

    public double K => Piece.K;

    public VerticalCurveType CurveType => Shape;

    public double HighLowPointStation => Extreme;

    public double HighLowPointElevation => Piece.ElevationAt(Extreme);
}
