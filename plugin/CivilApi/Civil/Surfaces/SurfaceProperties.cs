namespace Autodesk.Civil.DatabaseServices;

public class GeneralSurfaceProperties
{
    private readonly Tin tin;

    internal GeneralSurfaceProperties(Tin tin) => this.tin = tin;

    public int NumberOfPoints => tin.TriangleCount > 0 ? Known.PointCount : 0;

    public double MinimumCoordinateX => Known.Min.X;

    public double MinimumCoordinateY => Known.Min.Y;

    public double MinimumElevation => Known.Min.Z;

    public double MaximumCoordinateX => Known.Max.X;

    public double MaximumCoordinateY => Known.Max.Y;

    public double MaximumElevation => Known.Max.Z;

    public double MeanElevation => Known.MeanElevation;

    private TinStatistics Known => tin.TriangleCount > 0 ? tin.Statistics : throw new CivilException("The surface is empty.");
}

public sealed class TerrainSurfaceProperties
{
    private readonly TinStatistics statistics;

    internal TerrainSurfaceProperties(TinStatistics statistics) => this.statistics = statistics;

    public double SurfaceArea2D => statistics.Area2D;

    public double SurfaceArea3D => statistics.Area3D;

    public double MinimumGradeOrSlope => statistics.MinSlope;

    public double MaximumGradeOrSlope => statistics.MaxSlope;

    public double MeanGradeOrSlope => statistics.MeanSlope;
}

public sealed class TinSurfaceProperties
{
    private readonly Surface surface;

    internal TinSurfaceProperties(Surface surface) => this.surface = surface;

    public int NumberOfTriangles => surface.Tin.TriangleCount;

    public double MinimumTriangleArea => surface.Statistics.MinTriangleArea;

    public double MaximumTriangleArea => surface.Statistics.MaxTriangleArea;

    public double MinimumTriangleLength => surface.Statistics.MinEdgeLength;

    public double MaximumTriangleLength => surface.Statistics.MaxEdgeLength;
}

/// <summary>Net is fill minus cut.</summary>
public sealed class VolumeSurfaceProperties
{
    private readonly Database database;
    private readonly VolumeSurfaceItem surface;
    private readonly CutFill volumes;

    internal VolumeSurfaceProperties(Database database, VolumeSurfaceItem surface, CutFill volumes) =>
        (this.database, this.surface, this.volumes) = (database, surface, volumes);

    public ObjectId BaseSurface => database.Id(surface.Base);

    public ObjectId ComparisonSurface => database.Id(surface.Comparison);

    public double CutFactor => surface.CutFactor;

    public double FillFactor => surface.FillFactor;

    public double UnadjustedCutVolume => volumes.Cut;

    public double UnadjustedFillVolume => volumes.Fill;

    public double UnadjustedNetVolume => volumes.Fill - volumes.Cut;

    public double AdjustedCutVolume => volumes.Cut * CutFactor;

    public double AdjustedFillVolume => volumes.Fill * FillFactor;

    public double AdjustedNetVolume => AdjustedFillVolume - AdjustedCutVolume;
}

public readonly struct SurfaceVolumeInfo
{
    internal SurfaceVolumeInfo(CutFill volumes) => (Cut, Fill) = (volumes.Cut, volumes.Fill);

    public double Cut { get; }

    public double Fill { get; }

    public double Net => Fill - Cut;
}
