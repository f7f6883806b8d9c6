import assert from "node:assert/strict";
import type { JsonObject } from "../../../base/json.ts";
import { civilScenario, civilSkill, type Drawing, near, opened } from "../civil_stage.ts";
import { type Reply, type Scenario, skip } from "../scenario.ts";
import { assertNear, columns } from "../skill_stage.ts";

async function sampleRoad({ plane, road, skill }: Drawing): Promise<void> {
  await plane("ground", 10);
  await road();
  await skill("create_sample_lines", {
    alignmentHandle: "road",
    groupName: "cuts",
    stations: [[1020, ""], [1040, ""]],
    sampledSources: [["ground", ""]],
  });
}

/** Two level pipes, 30 and 40 long, of the first size in the template. */
async function waterMain({ skill }: Drawing): Promise<JsonObject> {
  const { partsLists } = await skill("list_pressure_networks");
  const { name, pipeSizes } = partsLists.items.find((list: Reply) => list.pipeSizes?.total > 0) ??
    skip("the template has no pressure pipes");
  const points = [[0, 0, 5], [30, 0, 5], [30, 40, 5]];
  return { networkName: "water", partsListName: name, size: pipeSizes.items[0], points };
}

export const scenarios: Scenario[] = [
  civilSkill("plot_view_image", async (run, { skill }) => {
    await skill("create_polyline", { vertices: [[0, 0], [20, 3]] });
    assert.equal((await run({ xmin: -5, ymin: -5, xmax: 30, ymax: 5 })).picture.mimeType, "image/png");
  }),

  civilSkill("create_section_view_group", async (run, drawing) => {
    await sampleRoad(drawing);
    assert.equal((await run({ insertionX: 0, insertionY: 600 })).views.total, 2);
  }),

  civilSkill("shift_section_view_elevations", async (run, drawing) => {
    await sampleRoad(drawing);
    await drawing.skill("create_section_view_group", { insertionX: 0, insertionY: 600 });
    assert.equal((await run({ delta: 2 })).views.succeeded, 2);
  }),

  {
    ...civilSkill("create_surface_profile_view", async (run, { plane, road }) => {
      await plane("ground", 10);
      await road();
      const { view } = await run({
        alignmentHandle: "road",
        surfaceHandle: "ground",
        insertionX: 0,
        insertionY: 300,
      });
      near(view.stationStart, 1000, 0.001);
    }, { live: true }),
    name: "civil3d: a profile view",
  },

  civilSkill("create_section_views", async (run, drawing) => {
    await sampleRoad(drawing);
    const place = { originX: 0, originY: 600 };
    assertNear(columns((await run(place)).views, "station").flat(), [1020, 1040]);
    assert.equal((await run(place)).skipped, 2);
  }),

  civilSkill("material_quantity_report", async (run, { execute, plane, refusal, road, skill }) => {
    const [ground, design] = [await plane("ground", 10), await plane("design", 12)];
    await road();
    const { group } = await skill("create_sample_lines", {
      alignmentHandle: "road",
      groupName: "cuts",
      stations: [[1020, ""], [1040, ""]],
      leftWidth: 5,
      rightWidth: 5,
      sampledSources: [["ground", ""], ["design", ""]],
    });
    assert.match(await refusal("material_quantity_report", {}), /has no material list/);
    await execute(
      `var material = ${opened("SampleLineGroup", group.handle)}.MaterialLists.Add("earth").Add("earthworks");
      material.QuantityType = MaterialQuantityType.Earthwork;
      material.Add(${
        opened("TinSurface", ground.surface.handle)
      }.ObjectId).Condition = MaterialConditionType.Base;
      material.Add(${
        opened("TinSurface", design.surface.handle)
      }.ObjectId).Condition = MaterialConditionType.Compare;`,
    );
    const { cut, fill, net } = await run();
    assertNear([cut, fill, net], [0, 400, 400]);
  }),

  civilSkill("add_spot_elevation_labels", async (run, { plane }) => {
    await plane("ground", 10, 0.05);
    const [{ location, elevation }] = (await run({ surfaceName: "ground", points: [[20, 5]] })).labels.items;
    assertNear([location.x, location.y, elevation], [20, 5, 11]);
  }),

  civilSkill("add_station_offset_labels", async (run, { road }) => {
    await road();
    const [{ location, station, offset }] =
      (await run({ alignmentName: "road", points: [[-140, -3]] })).labels.items;
    assertNear([location.x, location.y, station, offset], [-140, -3, 1010, 3]);
  }),

  civilSkill("apply_alignment_label_set", async (run, { query, road }) => {
    await road();
    const fullest = await query(`return CivilDoc.Styles.LabelSetStyles.AlignmentLabelSetStyles
      .Select(id => (Autodesk.Civil.DatabaseServices.Styles.AlignmentLabelSetStyle)Transaction.GetObject(id, OpenMode.ForRead))
      .Where(set => set.Count > 0).MaxBy(set => set.Count)?.Name;`);
    const labelSetName = fullest ?? skip("the template has no label set with labels");
    const [{ labelGroupsAfter }] = (await run({ alignmentNames: ["road"], labelSetName })).items;
    assert.ok(labelGroupsAfter > 0, "The alignment has no labels");
  }),

  civilSkill("create_pressure_pipes", async (run, drawing) => {
    await drawing.plane("ground", 10);
    const { pipes } = await run({ ...await waterMain(drawing), surfaceName: "ground", cover: 2 });
    assertNear(columns(pipes, "length").flat(), [30, 40]);
    const [{ startPoint, innerDiameter }] = pipes.items;
    assert.ok(
      startPoint.z + innerDiameter / 2 <= 8 && startPoint.z > 8 - innerDiameter,
      `Its axis is at ${startPoint.z}`,
    );
  }),

  civilSkill("list_pressure_networks", async (run, drawing) => {
    await drawing.skill("create_pressure_pipes", await waterMain(drawing));
    assert.deepEqual(columns((await run()).networks, "name", "pipes"), [["water", 2]]);
    assertNear(Object.values((await run({ networkName: "water" })).lengthBySize), [70]);
  }),

  civilSkill("data_reference_audit", async (run, { plane, road }) => {
    await plane("ground", 10);
    await road();
    assert.equal((await run()).references.total, 0);
  }),

  // The project is the user's, so nothing that it holds goes into a message.
  civilSkill("data_shortcut_folder_audit", async (run) => {
    const { problems, shortcuts } = await run({ onlyProblems: true }).catch((error) => {
      if (/No data shortcut project|no shortcuts yet/.test(error.message)) {
        skip("no data shortcut project is current");
      }
      throw error;
    });
    assert.equal(shortcuts.total, problems);
  }),

  civilSkill("plot_layouts_to_pdf", async (run, { folder, query }) => {
    const first = await query(
      `foreach (var entry in (DBDictionary)Transaction.GetObject(Database.LayoutDictionaryId, OpenMode.ForRead))
          if (Transaction.GetObject(entry.Value, OpenMode.ForRead) is Layout { TabOrder: 1 } layout) return layout.LayoutName;
      return null;`,
    );
    const { items: [{ path }] } = await run({ outputDirectory: folder, layoutNames: [first] });
    assert.equal(Deno.readTextFileSync(path).slice(0, 5), "%PDF-");
  }),

  // An unsaved drawing allows no more than this.
  civilScenario("civil3d: an unsaved drawing has no file to read back", async ({ refusal }) => {
    assert.match(await refusal("saved_drawing_readback", {}), /never been saved/);
  }, { live: true }),
];
