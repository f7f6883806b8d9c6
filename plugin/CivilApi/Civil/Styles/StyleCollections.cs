namespace Autodesk.Civil.DatabaseServices.Styles;

// Each holds the styles of the kind that its name starts with.

public sealed class AlignmentStyleCollection : StyleCollectionBase
{
    internal AlignmentStyleCollection()
    {
    }
}

public sealed class AlignmentLabelSetStyleCollection : StyleCollectionBase
{
    internal AlignmentLabelSetStyleCollection()
    {
    }
}

public sealed class AssemblyStyleCollection : StyleCollectionBase
{
    internal AssemblyStyleCollection()
    {
    }
}

public sealed class CodeSetStyleCollection : StyleCollectionBase
{
    internal CodeSetStyleCollection()
    {
    }
}

public sealed class CorridorStyleCollection : StyleCollectionBase
{
    internal CorridorStyleCollection()
    {
    }
}

public sealed class FeatureLineStyleCollection : StyleCollectionBase
{
    internal FeatureLineStyleCollection()
    {
    }
}

public sealed class GroupPlotStyleCollection : StyleCollectionBase
{
    internal GroupPlotStyleCollection()
    {
    }
}

public sealed class MarkerStyleCollection : StyleCollectionBase
{
    internal MarkerStyleCollection()
    {
    }
}

public sealed class ParcelStyleCollection : StyleCollectionBase
{
    internal ParcelStyleCollection()
    {
    }
}

public sealed class PipeStyleCollection : StyleCollectionBase
{
    internal PipeStyleCollection()
    {
    }
}

public sealed class PointStyleCollection : StyleCollectionBase
{
    internal PointStyleCollection()
    {
    }
}

public sealed class ProfileStyleCollection : StyleCollectionBase
{
    internal ProfileStyleCollection()
    {
    }
}

public sealed class ProfileLabelSetStyleCollection : StyleCollectionBase
{
    internal ProfileLabelSetStyleCollection()
    {
    }
}

public sealed class ProfileViewStyleCollection : StyleCollectionBase
{
    internal ProfileViewStyleCollection()
    {
    }
}

public sealed class ProfileViewBandSetStyleCollection : StyleCollectionBase
{
    internal ProfileViewBandSetStyleCollection()
    {
    }
}

public sealed class SampleLineStyleCollection : StyleCollectionBase
{
    internal SampleLineStyleCollection()
    {
    }
}

public sealed class SectionStyleCollection : StyleCollectionBase
{
    internal SectionStyleCollection()
    {
    }
}

public sealed class SectionViewStyleCollection : StyleCollectionBase
{
    internal SectionViewStyleCollection()
    {
    }
}

public sealed class SectionViewBandSetStyleCollection : StyleCollectionBase
{
    internal SectionViewBandSetStyleCollection()
    {
    }
}

public sealed class StructureStyleCollection : StyleCollectionBase
{
    internal StructureStyleCollection()
    {
    }
}

public sealed class SurfaceStyleCollection : StyleCollectionBase
{
    internal SurfaceStyleCollection()
    {
    }
}
