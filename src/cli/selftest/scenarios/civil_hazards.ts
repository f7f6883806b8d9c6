// What other projects saw go wrong in Civil 3D.
import assert from "node:assert/strict";
import { assertTruthfulFailure, civilScenario, type Drawing, opened } from "../civil_stage.ts";
import { type Reply, type Scenario, skip } from "../scenario.ts";
import { assertNear, columns } from "../skill_stage.ts";

const ROAD = { alignmentHandle: "road" };
const CREST = { ...ROAD, profileName: "design", pviData: [[1000, 10, 0], [1100, 12, 0], [1200, 10, 0]] };

function cut({ skill }: Drawing, alignmentHandle: string, stations: number[], more = {}): Promise<Reply> {
  return skill("create_sample_lines", {
    alignmentHandle,
    groupName: `${alignmentHandle} cuts`,
    stations: stations.map((station) => [station, ""]),
    ...more,
  });
}

/** The first parts list that has a manhole, a headwall and a pipe, and a size of each. */
const FIND_PARTS = `foreach (var listId in CivilDoc.Styles.PartsListSet)
{
    var list = (Autodesk.Civil.DatabaseServices.Styles.PartsList)Transaction.GetObject(listId, OpenMode.ForRead);
    var families = new[] { DomainType.Structure, DomainType.Pipe }
        .SelectMany(domain => list.GetPartFamilyIdsByDomain(domain).Cast<ObjectId>())
        .Select(id => (Autodesk.Civil.DatabaseServices.Styles.PartFamily)Transaction.GetObject(id, OpenMode.ForRead))
        .Where(family => family.PartSizeCount > 0).ToList();
    var sizes = new[] { PartType.StructJunction, PartType.StructInletOutlet, PartType.Pipe }
        .Select(type => families.Find(family => family.PartType == type)?[0].Handle.ToString()).ToList();
    if (!sizes.Contains(null)) return new { list.Name, sizes };
}
return null;`;

const OUTFALL = `<PipeNetworks><PipeNetwork name="storm" pipeNetType="storm"><Structs>
  <Struct name="MH1" elevRim="30" elevSump="9.7"><Center>0 0</Center><CircStruct diameter="1200"/>
    <Invert elev="10" flowDir="out" refPipe="P1"/></Struct>
  <Struct name="Outfall" elevSump="0"><Center>0 100</Center><OutletStruct/><Invert elev="9" flowDir="in" refPipe="P1"/></Struct>
</Structs><Pipes>
  <Pipe name="P1" refStart="MH1" refEnd="Outfall"><CircPipe diameter="300"/></Pipe>
</Pipes></PipeNetwork></PipeNetworks>`;

export const scenarios: Scenario[] = [
  civilScenario("civil3d: PVI edits are never falsely rolled back", async (drawing) => {
    await drawing.road();
    const { profile } = await drawing.skill("create_design_profile_from_pvis", CREST);
    const read = () =>
      drawing.skill("profile_elevation_at_station", {
        alignmentName: "road",
        profileName: "design",
        stations: [1100],
      });
    await assertTruthfulFailure(
      drawing,
      `${opened("Profile", profile.handle)}.PVIs[1].Elevation = 15;`,
      read,
    );
  }),

  civilScenario("civil3d: a query reads sections that a change has left pending", async (drawing) => {
    const { surface } = await drawing.plane("ground", 10);
    await drawing.road();
    await cut(drawing, "road", [1020, 1040], { sampledSources: [["ground", ""]] });
    await drawing.execute(`${opened("TinSurface", surface.handle)}.AddVertex(new Point3d(-130, 0, 14));`);
    const { sampleLines } = await drawing.skill("section_inventory", { alignmentName: "road" });
    assertNear(columns(sampleLines, "station", "sources"), [[1020, ["ground"]], [1040, ["ground"]]]);
    assert.ok((await drawing.skill("plan_section_sheet_fit", { scale: 500 })).viewHeightMm > 0);
  }),

  civilScenario(
    "civil3d: sample line names follow equations, and differ on a second road",
    async (drawing) => {
      const { alignment } = await drawing.road();
      await drawing.execute(
        `${
          opened("Alignment", alignment.handle)
        }.StationEquations.Add(1030, 2000, StationEquationType.Increasing);`,
      );
      const names = async (road: string) =>
        columns((await cut(drawing, road, [1020, 1040])).lines, "name").flat();
      assert.deepEqual(await names("road"), ["SL_1020.00", "SL_2010.00"]);
      const pis = [[-150, -100, 0, 0, 0], [0, -100, 0, 0, 0]];
      await drawing.skill("create_alignment_from_pis", { alignmentName: "lane", pis, startStation: 1000 });
      assert.deepEqual(await names("lane"), ["SL_1020.00 (lane cuts)", "SL_1040.00 (lane cuts)"]);
    },
  ),

  civilScenario("civil3d: a headwall takes a pipe, and has no sump", async ({ query, skill }) => {
    const parts = await query(FIND_PARTS) ?? skip("the template has no parts list with a headwall");
    const [manhole, headwall, pipe] = parts.sizes;
    const { sumps } = await skill("create_pipes_and_structures", {
      networkName: "storm",
      partsListName: parts.name,
      structures: [["MH1", 0, 0, 30, manhole], ["Outfall", 100, 0, 9, headwall]],
      pipes: [["MH1", "Outfall", 10, 9, pipe]],
      sumpDepth: 0.3,
    });
    assertNear(columns(sumps, "name", "sumpElevation"), [["MH1", 9.7]]);
    const { structures } = await skill("pipe_schedule", { networkName: "storm" });
    assertNear(structures.items.map(({ sump }: Reply) => sump ?? null), [9.7, null]);
  }, { live: true }),

  civilScenario("civil3d: a headwall in a LandXML file has no sump", async ({ skill }) => {
    const { structures } = await skill("pipe_schedule", { networkName: "storm" });
    assertNear(structures.items.map(({ sump }: Reply) => sump ?? null), [9.7, null]);
  }, { elements: OUTFALL }),

  civilScenario(
    "civil3d: a design profile has the style for a design, and shows in the bands",
    async (drawing) => {
      const { plane, query, road, skill } = drawing;
      await plane("ground", 10);
      await road();
      const at = { insertionX: 0, insertionY: 300 };
      const { view, profile: ground } = await skill("create_surface_profile_view", {
        ...ROAD,
        ...at,
        surfaceHandle: "ground",
      });
      const { profile: design } = await skill("create_design_profile_from_pvis", CREST);
      const { hasDesignStyle, dataBands } = await query(`var design = ${opened("Profile", design.handle)};
      var ground = ${opened("Profile", ground.handle)};
      var bands = ${opened("ProfileView", view.handle)}.Bands;
      return new
      {
          hasDesignStyle = design.StyleId == CivilDoc.Settings.GetSettings<SettingsCmdCreateProfileLayout>().StyleSettings.ProfileStyleId.Value,
          dataBands = bands.GetTopBandItems().Concat(bands.GetBottomBandItems()).Where(band => band.BandType == BandType.ProfileData)
              .Select(band => band.Profile1Id == ground.ObjectId && band.Profile2Id == design.ObjectId).ToList(),
      };`);
      assert.ok(hasDesignStyle, "It has another style");
      if (dataBands.length === 0) skip("the template's profile views have no data band");
      assert.ok(!dataBands.includes(false), "A data band does not show the ground and the design");
    },
    { live: true },
  ),

  civilScenario("civil3d: points keep their numbers, and take description keys", async (drawing) => {
    const { execute, query, skill, unique } = drawing;
    const sets = "PointDescriptionKeySetCollection.GetPointDescriptionKeySets(Database)";
    await execute(
      `var set = (PointDescriptionKeySet)Transaction.GetObject(${sets}.Add("${unique}"), OpenMode.ForWrite);
      ((PointDescriptionKey)Transaction.GetObject(set.Add("QZX*"), OpenMode.ForWrite)).Format = "Keyed";`,
    );
    await skill("create_cogo_points", { points: [[1, 2, 3, "QZX"]], numbers: [4711] });
    const described = await query(
      "return ((CogoPoint)Transaction.GetObject(CivilDoc.CogoPoints.GetPointByPointNumber(4711), OpenMode.ForRead)).FullDescription;",
    );
    await execute(`${sets}.Remove("${unique}");`);
    assert.equal(described, "Keyed");
  }, { live: true }),
];
