namespace Autodesk.Civil.DatabaseServices.Styles;

public sealed class StylesRoot
{
    internal StylesRoot()
    {
    }

    public AlignmentStyleCollection AlignmentStyles => new();

    public AssemblyStyleCollection AssemblyStyles => new();

    public CodeSetStyleCollection CodeSetStyles => new();

    public CorridorStyleCollection CorridorStyles => new();

    public FeatureLineStyleCollection FeatureLineStyles => new();

    public GroupPlotStyleCollection GroupPlotStyles => new();

    public MarkerStyleCollection MarkerStyles => new();

    public ParcelStyleCollection ParcelStyles => new();

    public PipeStyleCollection PipeStyles => new();

    public PointStyleCollection PointStyles => new();

    public ProfileStyleCollection ProfileStyles => new();

    public ProfileViewStyleCollection ProfileViewStyles => new();

    public ProfileViewBandSetStyleCollection ProfileViewBandSetStyles => new();

    public SampleLineStyleCollection SampleLineStyles => new();

    public SectionStyleCollection SectionStyles => new();

    public SectionViewStyleCollection SectionViewStyles => new();

    public SectionViewBandSetStyleCollection SectionViewBandSetStyles => new();

    public StructureStyleCollection StructureStyles => new();

    public SurfaceStyleCollection SurfaceStyles => new();

    public LabelSetStylesRoot LabelSetStyles => new();

    public LabelStylesRoot LabelStyles => new();

    public PartsListCollection PartsListSet => new();
}

public sealed class LabelSetStylesRoot
{
    internal LabelSetStylesRoot()
    {
    }

    public AlignmentLabelSetStyleCollection AlignmentLabelSetStyles => new();

    public ProfileLabelSetStyleCollection ProfileLabelSetStyles => new();
}

public sealed class LabelStylesRoot
{
    internal LabelStylesRoot()
    {
    }

    public LabelStylesAlignmentRoot AlignmentLabelStyles => new();

    public LabelStylesPointRoot PointLabelStyles => new();

    public LabelStylesSurfaceRoot SurfaceLabelStyles => new();
}

public sealed class LabelStylesAlignmentRoot
{
    internal LabelStylesAlignmentRoot()
    {
    }

    public LabelStyleCollection StationOffsetLabelStyles => new("StationOffsetLabel");
}

public sealed class LabelStylesPointRoot
{
    internal LabelStylesPointRoot()
    {
    }

    public LabelStyleCollection LabelStyles => new("PointLabel");
}

public sealed class LabelStylesSurfaceRoot
{
    internal LabelStylesSurfaceRoot()
    {
    }

    public LabelStyleCollection SpotElevationLabelStyles => new("SpotElevationLabel");
}
