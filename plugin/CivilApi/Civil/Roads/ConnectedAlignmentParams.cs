namespace Autodesk.Civil.DatabaseServices;

/// <summary>Declared so that a script can ask for a connected alignment, and draw a fixed one when that fails.</summary>
public class ConnectedAlignmentParams
{
    public ObjectId IncomingParentAlignmentId { get; set; }

    public double IncomingParentAlignmentStation { get; set; }

    public double OffsetIn { get; set; }

    public double ConnectionOverlapLengthIn { get; set; }

    public ObjectId OutgoingParentAlignmentId { get; set; }

    public double OutgoingParentAlignmentStation { get; set; }

    public double OffsetOut { get; set; }

    public double ConnectionOverlapLengthOut { get; set; }

    public CurbReturnCurveGroupType CurveGroupType { get; set; }

    public double CurveRadius { get; set; }
}
