using System.Drawing;
using System.Globalization;
using CadBridge.Core;
using Rhino.Geometry;

namespace CadBridge.Modeling;

/// <summary>An object in a result: rhinomcp's fields, and flags that appear only when they are true.</summary>
internal sealed record ObjectView(Guid Id, string Name, string Type, string Layer, BoundingBox BoundingBox)
{
    private const int MaxPoints = 200;

    public bool? Success { get; init; }

    public string? Message { get; init; }

    /// <summary>Given for a sublayer, whose name alone may not be unique.</summary>
    public string? LayerPath { get; init; }

    /// <summary>For an instance, the name of its block.</summary>
    public string? Block { get; init; }

    public string? Material { get; init; }

    public Color? Color { get; init; }

    public object? Geometry { get; init; }

    public bool? BoundingBoxApproximate { get; init; }

    public bool? Hidden { get; init; }

    public bool? LayerHidden { get; init; }

    public bool? Locked { get; init; }

    public bool? OnLayout { get; init; }

    public IReadOnlyDictionary<string, string>? Attributes { get; init; }

    public static bool? Flag(bool value) => value ? true : null;

    public static ObjectView Brief(ModelObject item)
    {
        var layer = item.Layer;
        return new(item.Id, item.Name.Length > 0 ? item.Name : "(unnamed)", item.Kind, layer.Name, item.BoundingBox)
        {
            LayerPath = layer.Parent is null ? null : layer.FullPath,
            Block = item.Block?.Name,
            BoundingBoxApproximate = Flag(!item.BoundingBoxIsExact),
            Hidden = Flag(item.Hidden),
            LayerHidden = Flag(!layer.IsShown),
            Locked = Flag(!item.IsEditable),
            OnLayout = Flag(item.IsOnLayout),
        };
    }

    /// <param name="pager">Keeps the points of a long curve behind a cursor. Without it they are only counted.</param>
    public static ObjectView Full(ModelObject item, CommandContext? pager = null) => Brief(item) with
    {
        Material = item.StoredAttributes.MaterialIndex.ToString(CultureInfo.InvariantCulture),
        Color = item.Color,
        Geometry = item.StoredGeometry switch
        {
            Rhino.Geometry.Point or Curve when item.Defect is not null => null,
            Rhino.Geometry.Point point => point.Location,
            InstanceReferenceGeometry { Xform: { IsValid: true } placement } => new
            {
                InsertionPoint = placement * Point3d.Origin,
                Transform = Enumerable.Range(0, 4).Select(row => Enumerable.Range(0, 4).Select(column => placement[row, column] + 0.0)),
            },
            LineCurve line => new { Start = line.PointAtStart, End = line.PointAtEnd },
            PolylineCurve polyline => Points(polyline.PointCount, polyline.Point, null, pager),
            Curve curve when curve.ToNurbsCurve() is { } nurbs =>
                Points(nurbs.Points.Count, index => nurbs.Points[index].Location, nurbs.Degree, pager),
            _ => null,
        },
    };

    /// <summary>The reply of a command that made or changed one object.</summary>
    public static ObjectView Edited(ModelObject item, string verb) => Full(item) with { Success = true, Message = $"{verb} {item.Kind}." };

    private static object Points(int count, Func<int, Point3d> pointAt, int? degree, CommandContext? pager)
    {
        var points = Enumerable.Range(0, count).Select(pointAt);
        var isCut = count > MaxPoints;
        return new
        {
            Points = points.Take(MaxPoints),
            Degree = degree?.ToString(CultureInfo.InvariantCulture),
            PointCount = isCut ? count : (int?)null,
            Cursor = isCut ? pager?.Spool.Keep([.. points.Select(point => pager.Json.Serialize(point))], MaxPoints) : null,
        };
    }
}
