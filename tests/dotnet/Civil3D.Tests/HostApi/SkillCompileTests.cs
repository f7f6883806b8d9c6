using System.Text.Json.Nodes;
using System.Text.RegularExpressions;

namespace CadBridge.Civil3D.Tests;

public sealed class SkillCompileTests
{
    private static readonly Dictionary<string, JsonNode> Skills = JsonNode.Parse(Repository.Read("generated/skills.json"))!.AsArray()
        .Where(skill => (string)skill!["host"]! == "civil3d")
        .ToDictionary(skill => (string)skill!["name"]!, skill => skill!);

    public static TheoryData<string> Names => [.. Skills.Keys];

    [Theory]
    [MemberData(nameof(Names))]
    public void A_skill_compiles_with_and_without_aliases_and_says_if_it_cannot_be_previewed(string name)
    {
        var skill = Skills[name];
        var source = new ScriptSource((string)skill["code"]!)
        {
            ReadOnly = !(bool)skill["requires_write"]!,
            ParameterNames = [.. ParametersOf(skill)],
        };
        Assert.All([CivilEngine.Ours, CivilEngine.WithoutAliases], engine => engine.Compile(source));
        var script = CivilEngine.Ours.Compile(source);
        var isRefused = LastingEdits.All.Any(edit => Record.Exception(() => edit.RefuseIn(script, isShipped: true)) is not null);
        var file = Directory.GetFiles(Repository.PathOf("skills/civil3d"), $"{name}.skill.md", SearchOption.AllDirectories).Single();
        Assert.Equal(isRefused, File.ReadAllText(file).Contains("cannot be previewed", StringComparison.Ordinal));
    }

    // A user's skill may name any helper alone, also one that no shipped skill uses.
    [Fact]
    public void Every_helper_compiles_with_only_its_own_includes() => Assert.All(
        SkillHelpers.Files.Keys, name => CivilEngine.WithoutAliases.Compile(new ScriptSource(SkillHelpers.After("return 1;", name))));

    [Fact]
    public void A_reading_skill_opens_nothing_for_write_except_through_a_helper() => Assert.DoesNotContain(
        Skills.Values,
        skill => !(bool)skill["requires_write"]! && TemplateOf(skill).Contains("ForWrite", StringComparison.Ordinal));

    // The helper Open is what keeps sample lines and sections from being read while open only for read.
    [Fact]
    public void Only_the_comparison_with_the_saved_file_opens_objects_by_itself() => Assert.Equal(
        ["saved_drawing_readback"],
        Skills.Where(skill => TemplateOf(skill.Value).Contains("GetObject(", StringComparison.Ordinal)).Select(skill => skill.Key));

    [Fact]
    public void No_skill_keeps_part_of_a_write_unasked() => Assert.DoesNotContain(
        Skills.Values,
        skill => (bool)skill["requires_write"]! && Regex.IsMatch(TemplateOf(skill), @"\b(Batch|Each|EachWrite)\(|skipFailures = true"));

    [Fact]
    public void No_default_length_ignores_the_drawings_unit()
    {
        var plainNumbers = Skills.Values
            .SelectMany(skill => Regex.Matches(TemplateOf(skill), @"^double (\w+) = (?!0;)[\d.]+;", RegexOptions.Multiline))
            .Select(declaration => declaration.Groups[1].Value);
        Assert.All(plainNumbers, name => Assert.Matches("(Percent|Slope|Degrees|Factor|Mm|Exaggeration|^scale)$", name));
    }

    [Fact]
    public void Every_skill_of_civil3d_mcp_roslyn_is_there_and_writes_only_where_it_did()
    {
        const string Reading = "list_alignments station_offset alignment_geometry_audit corridor_summary corridor_region_inventory "
            + "assembly_inventory corridor_applied_section corridor_section_check corridor_target_audit drawing_info selected_objects_summary "
            + "saved_drawing_readback plot_view_image plot_layouts_to_pdf pipe_network_qc list_cogo_points list_profiles "
            + "profile_elevation_at_station data_reference_audit data_shortcut_folder_audit section_inventory plan_section_sheet_fit "
            + "material_quantity_report survey_row_station_candidates list_surfaces surface_elevation surface_volume surface_definition_summary "
            + "compare_surface_elevations bounded_volumes earthwork_report road_design_readiness";
        const string Writing = "create_alignment_from_polyline create_alignment_from_pis create_offset_alignments "
            + "replace_alignment_with_fixed_primitives add_sample_line_stations_to_corridor create_polyline create_cogo_points "
            + "create_surface_profile_view create_design_profile_from_pvis create_sample_lines rename_sample_lines_by_station create_section_views "
            + "create_section_view_group shift_section_view_elevations create_tin_surface create_tin_volume_surface "
            + "create_breaklines_from_survey_strings delete_tin_surface_points";
        Assert.All(Reading.Split(' '), name => Assert.False((bool)Skills[name]["requires_write"]!));
        Assert.All(Writing.Split(' '), name => Assert.True((bool)Skills[name]["requires_write"]!));
    }

    [Theory]
    [InlineData("alignment_geometry_audit", "alignmentHandle limit")]
    [InlineData("create_alignment_from_pis", "alignmentName alignmentStyleName alignmentLabelSetName pis startStation layerName")]
    [InlineData("create_alignment_from_polyline", "sourceHandle alignmentName")]
    [InlineData(
        "create_offset_alignments", "parentAlignmentHandle offsets alignmentStyleName fullLength startStation endStation lockToStations")]
    [InlineData("station_offset", "alignmentName station offset x y")]
    [InlineData(
        "add_sample_line_stations_to_corridor",
        "corridorHandle sampleLineGroupHandle baselineNameFilter descriptionPrefix stationTolerance")]
    [InlineData("corridor_applied_section", "corridorHandle baselineName station stationSnapTolerance")]
    [InlineData("corridor_target_audit", "corridorHandle baselineNameFilter regionNameFilter")]
    [InlineData("plot_layouts_to_pdf", "outputDirectory layoutNames overwrite deviceName")]
    [InlineData("plot_view_image", "layoutName xmin ymin xmax ymax")]
    [InlineData("create_design_profile_from_pvis", "alignmentHandle profileName profileStyleName profileLabelSetName pviData curveMode")]
    [InlineData(
        "create_surface_profile_view", "alignmentHandle surfaceHandle profileName profileViewName insertionX insertionY bandSetStyleName")]
    [InlineData("profile_elevation_at_station", "alignmentName profileName station")]
    [InlineData(
        "create_sample_lines",
        "alignmentHandle groupName leftWidth rightWidth stations interval rangeStart rangeEnd sampledSources namePrefix")]
    [InlineData(
        "create_section_view_group", "sampleLineGroupHandle insertionX insertionY startStation endStation leftWidth elevationHeight")]
    [InlineData(
        "create_section_views", "groupHandle startStation endStation viewNamePrefix styleName bandSetStyleName originX originY gapX gapY")]
    [InlineData("material_quantity_report", "groupHandle materialListGuid startStation endStation limit")]
    [InlineData("rename_sample_lines_by_station", "sampleLineGroupHandle nameFormat nameDecimals nameIntegerDigits onlyNamePrefix apply")]
    [InlineData("shift_section_view_elevations", "sampleLineGroupHandle sectionViewGroupName delta startStation endStation")]
    [InlineData("bounded_volumes", "volumeSurfaceHandle boundaries")]
    [InlineData("compare_surface_elevations", "surfaceAHandle surfaceBHandle samplePoints tolerance")]
    [InlineData("create_tin_volume_surface", "baseSurfaceHandle comparisonSurfaceHandle volumeSurfaceName cutFactor fillFactor styleName")]
    [InlineData("delete_tin_surface_points", "surfaceName points tolerance deleteBelowElevation deleteAboveElevation maxPoints listOnly")]
    [InlineData("surface_elevation", "surfaceName x y")]
    public void A_skill_takes_the_parameter_names_of_civil3d_mcp_roslyn(string name, string parameters) =>
        Assert.Empty(parameters.Split(' ').Except(ParametersOf(Skills[name])));

    private static string TemplateOf(JsonNode skill) => File.ReadAllText(
        Directory.GetFiles(Repository.PathOf("skills/civil3d"), $"{skill["name"]}.skill.md", SearchOption.AllDirectories).Single());

    private static IEnumerable<string> ParametersOf(JsonNode skill) =>
        skill["parameterNames"]!.AsArray().Select(parameter => (string)parameter!);
}
