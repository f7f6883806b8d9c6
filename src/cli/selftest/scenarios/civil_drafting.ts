import assert from "node:assert/strict";
import { civilSkill, near } from "../civil_stage.ts";
import type { Scenario } from "../scenario.ts";
import { assertNear, columns } from "../skill_stage.ts";

const ODD_TEXT = String.raw`{5%%d} \P 道路`;
const SURVEY = [[650000.125, 5200000.25, 10, "EP 1"], [650003.125, 5200004.25, 11, "EP 2"], [
  650010,
  5200010,
  30,
  "TREE",
]];

export const scenarios: Scenario[] = [
  civilSkill("drawing_info", async (run, { plane, road, skill }) => {
    await plane("ground", 10);
    await road();
    await skill("create_cogo_points", { points: SURVEY });
    const { counts, modelSpace, externalReferences } = await run();
    assert.deepEqual([counts.surfaces, counts.alignments, counts.cogoPoints, counts.corridors], [1, 1, 3, 0]);
    assert.ok(
      columns(modelSpace, "type", "count").some(([type, count]) =>
        type === "AECC_TIN_SURFACE" && count === 1
      ),
    );
    assert.equal(externalReferences.total, 0);
  }),

  civilSkill("list_entities", async (run, { skill, unique }) => {
    await skill("create_lines", { lines: [[0, 0, 0, 3, 4, 12]], circles: [[0, 0, 0, 2]], layerName: unique });
    await skill("create_polyline", { vertices: [[0, 0], [1, 0]] });
    const { byType, objects } = await run({ layerPattern: unique });
    assert.deepEqual(byType, { Line: 1, Circle: 1 });
    near(objects.items[0].detail.length, 13);
    near(objects.items[1].detail.length, 4 * Math.PI);
  }),

  civilSkill("selected_objects_summary", async (run, { skill }) => {
    await skill("create_polyline", { vertices: [[0, 0], [1, 0]] });
    const { objects, byType } = await run();
    assert.deepEqual([objects.total, byType], [0, {}]);
  }),

  civilSkill("create_lines", async (run, { refusal, skill }) => {
    const { objects } = await run({ lines: [[0, 0, 0, 3, 4, 0]], circles: [[1, 1, 0, 2.5]] });
    assertNear([objects.items[0].length, objects.items[1].radius], [5, 2.5]);
    assert.match(
      await refusal("create_lines", { lines: [[0, 0, 0, 1, 0, 0], [1, 1, 1, 1, 1, 1]] }),
      /same point/,
    );
    assert.equal((await skill("list_entities")).objects.total, 2);
  }),

  civilSkill("create_polyline", async (run) => {
    const slot = await run({
      vertices: [[0, 0], [10, 0], [10, 4], [0, 4]],
      bulges: [0, 1, 0, 1],
      closed: true,
    });
    assertNear([slot.type, slot.length, slot.area], ["Polyline", 20 + 4 * Math.PI, 40 + 4 * Math.PI]);
    const ramp = await run({ vertices: [[0, 0], [3, 4]], elevations: [0, 12] });
    assertNear([ramp.type, ramp.length], ["Polyline3d", 13]);
  }),

  civilSkill("create_text", async (run, { unique }) => {
    const [note] = (await run({ notes: [[3, 4, "Outfall"]], height: 2, layerName: unique })).notes.items;
    assertNear([note.layer, note.location, note.textHeight], [unique, [3, 4, 0], 2]);
  }),

  civilSkill("find_text", async (run, { skill }) => {
    await skill("create_text", { notes: [[0, 0, ODD_TEXT], [0, 9, "Outfall"]], height: 2 });
    assert.deepEqual(columns((await run({ phrase: "道路" })).texts, "text", "layout"), [[ODD_TEXT, "Model"]]);
  }),

  civilSkill("create_layers", async (run, { refusal, skill, unique }) => {
    const layers = [[unique, 3, ""], ["bad", 0, ""]];
    assert.match(await refusal("create_layers", { layers }), /1 of 2 items failed[^]*bad: The colour/);
    assert.equal((await skill("list_layers", { namePattern: unique })).layers.total, 0);
    const { succeeded, failed, items: [made] } = await run({ layers, skipFailures: true });
    assert.deepEqual([succeeded, failed, made.name, made.isOff], [1, 1, unique, false]);
  }),

  civilSkill("list_layers", async (run, { skill, unique }) => {
    await skill("create_lines", { circles: [[0, 0, 0, 1], [5, 0, 0, 1]], layerName: unique });
    const [{ layer, objects }] = (await run({ namePattern: unique })).layers.items;
    assert.deepEqual([layer.name, objects], [unique, 2]);
  }),

  civilSkill("move_to_layer", async (run, { skill, unique }) => {
    const { handle } = await skill("create_polyline", { vertices: [[0, 0], [1, 0]], layer: `${unique} old` });
    const moved = await run({ layerName: unique, fromLayerPattern: `${unique} o*` });
    assert.deepEqual(moved.items, [{ handle, before: `${unique} old`, after: unique }]);
  }),

  civilSkill("set_layer_state", async (run, { refusal, skill, unique }) => {
    const { handle } = await skill("create_polyline", { vertices: [[0, 0], [1, 0]], layer: unique });
    assert.equal((await run({ namePattern: unique, state: "lock" })).items[0].isLocked, true);
    assert.match(await refusal("move_to_layer", { layerName: "0", handles: [handle] }), /eOnLockedLayer/);
  }),

  civilSkill("list_styles", async (run, { execute, unique }) => {
    const before = (await run()).Surface;
    await execute(`CivilDoc.Styles.SurfaceStyles.Add("${unique}");`);
    assert.equal((await run()).Surface, before + 1);
    assert.deepEqual((await run({ kind: "Surface", namePattern: unique })).items, [unique]);
  }),

  civilSkill("set_object_style", async (run, { execute, plane, unique }) => {
    await execute(`CivilDoc.Styles.SurfaceStyles.Add("${unique}");`);
    const { surface } = await plane("ground", 10);
    const changed = await run({ handles: [surface.handle], styleName: unique });
    assert.deepEqual(columns(changed, "kind", "after"), [["Surface", unique]]);
  }),

  civilSkill("create_cogo_points", async (run, { plane, refusal }) => {
    const { points } = await run({ points: SURVEY, numbers: [7, 3, 900] });
    assert.deepEqual(columns(points, "number", "easting"), [[7, 650000.125], [3, 650003.125], [900, 650010]]);
    assert.match(
      await refusal("create_cogo_points", { points: [[0, 0, 0, ""]], firstNumber: 3 }),
      /3 is in use/,
    );
    await plane("ground", 10, 0.05);
    near((await run({ points: [[20, 5, 0, "GS"]], surfaceName: "ground" })).points.items[0].elevation, 11);
  }),

  civilSkill("list_cogo_points", async (run, { skill }) => {
    await skill("create_cogo_points", { points: SURVEY, firstNumber: 501 });
    const { points } = await run({ descriptionPattern: "ep*", numberRange: [502, 600] });
    assert.deepEqual(points.items, [
      {
        number: 502,
        easting: 650003.125,
        northing: 5200004.25,
        elevation: 11,
        description: "EP 2",
        name: null,
      },
    ]);
  }),

  civilSkill("create_point_group", async (run, { skill, unique }) => {
    await skill("create_cogo_points", { points: SURVEY, firstNumber: 501 });
    assert.deepEqual((await run({ name: unique, descriptions: "EP*" })).pointNumbers.items, [501, 502]);
    const high = await run({ name: `${unique} high`, elevations: ">10.5", excludeDescriptions: "TREE" });
    assert.deepEqual(high.pointNumbers.items, [502]);

    await skill("create_cogo_points", { points: [[0, 0, 0, "EP 3"]], firstNumber: 600 });
    assert.deepEqual(
      columns((await skill("list_cogo_points", { pointGroupName: unique })).points, "number"),
      [[501], [502], [600]],
    );
  }),

  civilSkill("list_point_groups", async (run, { skill, unique }) => {
    await skill("create_cogo_points", { points: SURVEY, firstNumber: 501 });
    await skill("create_point_group", { name: unique, numbers: "502-510" });
    const counts = Object.fromEntries(columns((await run({ limit: 500 })).groups, "name", "points"));
    assert.equal(counts[unique], 2);
  }),
];
