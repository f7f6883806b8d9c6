using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using CadBridge.Core;
using CadBridge.Modeling;
using Rhino.DocObjects;
using Rhino.FileIO;
using Rhino.Geometry;

namespace CadBridge.Headless;

/// <summary>
/// Scales the views that a file keeps. Rhino3dm finds a view by an id that named views share, and gives no access to a
/// detail's, so each is reached by its address.
/// </summary>
internal static class FileViews
{
    // An ON_DetailView holds its table of methods, its user data, its scale and then its view.
    private static readonly int DetailScaleOffset = 2 * nint.Size;

    public static void Scale(File3dm file, double factor)
    {
        var pages = file.Objects
            .Where(item => item.Attributes.Space == ActiveSpace.PageSpace)
            .Select(item => item.Attributes.ViewportId)
            .ToHashSet();

        // Not AllViews, which hands out the named views once those have been asked for.
        foreach (var (table, isNamed) in new[] { (file.Views, false), (file.NamedViews, true) })
        {
            foreach (var index in Enumerable.Range(0, table.Count).Where(index => isNamed || !pages.Contains(table[index].Viewport.Id)))
            {
                Edit(ONX_Model_ViewTable_Pointer(OpenNurbs.PointerTo(file), index, isNamed), view => view.ScaledBy(factor));
            }
        }

        var planes = file.AllNamedConstructionPlanes.ToList();
        file.AllNamedConstructionPlanes.Clear();
        planes.ForEach(plane => file.AllNamedConstructionPlanes.Add(plane.ScaledBy(factor)));

        using var anchor = file.EarthAnchorPoint;
        anchor.ModelBasePoint *= anchor.ModelBasePoint.IsValid ? factor : 1;
        file.EarthAnchorPoint = anchor;
        file.Settings.ModelBasepoint *= factor;
    }

    /// <summary>Reads or changes the view of a detail, in place.</summary>
    public static void Edit(DetailView detail, Action<ViewInfo> edit)
    {
        var address = OpenNurbs.PointerTo(detail);
        if (detail.IsParallelProjection
            && Marshal.ReadInt64(address, DetailScaleOffset) != BitConverter.DoubleToInt64Bits(detail.PageToModelRatio))
        {
            throw new CadException(Codes.NeedsLive, "This build cannot reach the view of a layout's detail. Change the units in Rhino.");
        }

        Edit(address + DetailScaleOffset + sizeof(double), edit);
        GC.KeepAlive(detail);
    }

    private static void Edit(nint address, Action<ViewInfo> edit)
    {
        using var borrower = new ViewInfo();
        var own = AddressIn(borrower);
        try
        {
            AddressIn(borrower) = address;
            edit(borrower);
        }
        finally
        {
            AddressIn(borrower) = own;
        }
    }

    [UnsafeAccessor(UnsafeAccessorKind.Field, Name = "m_ptr")]
    private static extern ref nint AddressIn(ViewInfo view);

    [DllImport(OpenNurbs.Library)]
    private static extern nint ONX_Model_ViewTable_Pointer(nint model, int index, [MarshalAs(UnmanagedType.U1)] bool named);
}
