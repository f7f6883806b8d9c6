import assert from "node:assert/strict";
import { join } from "node:path";
import { assertClose, Job, skill } from "../support/job.ts";
import { startSession } from "../support/session.ts";

const [LENGTH, DEPTH, STOREY, SLAB, WALL, COLUMN, STOREYS] = [24_000, 12_000, 3500, 250, 200, 400, 4];
const CLEAR = STOREY - SLAB;
const WINDOW = { width: 3000, height: 1500, sill: 900, glass: 50 };
const STAIR = { rise: STOREY, maxRiser: 175, going: 280, width: 1200, waist: 150, well: 100 };
const WELL = { corner: [7000, 1000], width: 4000, length: 2500 };
const BAYS = [0, 1, 2, 3];

function outline(name, layer, [x, y], width, length) {
  const points = [[x, y], [x + width, y], [x + width, y + length], [x, y + length], [x, y]];
  return { type: "POLYLINE", name, layer, params: { points: points.map((point) => [...point, 0]) } };
}

/** The walls stand outside the columns, and the long ones run past the ends of the short ones. */
function walls() {
  const [near, reach] = [-COLUMN / 2 - WALL / 2, COLUMN / 2 + WALL];
  const openings = BAYS.map((bay) => [reach + 1500 + 6000 * bay, WINDOW.sill, WINDOW.width, WINDOW.height]);
  const wall = (start, end, holes) =>
    skill("wall_with_openings", {
      start,
      end,
      openings: holes,
      height: STOREY,
      thickness: WALL,
      targetLayer: "Floor::Walls",
    });
  return [
    ...[near, DEPTH - near].map((y) => wall([-reach, y, 0], [LENGTH + reach, y, 0], openings)),
    ...[near, LENGTH - near].map((x) => wall([x, -COLUMN / 2, 0], [x, DEPTH + COLUMN / 2, 0], [])),
  ];
}

function stairVolume() {
  const { going, width, waist, well, maxRiser: riser } = STAIR;
  const depth = waist * Math.hypot(going, riser) / going;
  const flights = width * (20 * going * (riser / 2 + depth) - depth ** 2 * going / (2 * riser));
  return flights + width * (2 * width + well) * depth;
}

Deno.test("an office with a plan and an area schedule takes at most 25 calls and 35 kB", async (t) => {
  await using cad = await startSession();
  const job = new Job(cad);
  await job.call("cad_status");
  assert.equal((await job.call("get_document_summary")).meta_data.units, "Millimeters");
  await job.findSkills("columns and walls with windows", ["column_grid", "wall_with_openings"]);
  await job.findSkills("stair", ["stair_with_landings"]);
  await job.findSkills("room areas and quantities", ["area_schedule", "quantity_takeoff"]);
  await job.call("describe_capabilities", { command: "create_block,insert_block,array_objects" });
  assert.equal(
    (await job.call("describe_capabilities", { command: "floor plan" })).commands[0].name,
    "create_section_curves",
  );

  const pane = { width: WINDOW.width, length: WINDOW.glass, height: WINDOW.height };
  const panes = BAYS.flatMap((bay) =>
    [-300, DEPTH + 300].map((y) => [3000 + 6000 * bay, y, WINDOW.sill + WINDOW.height / 2])
  );
  await job.batch([
    ...["Floor::Slab", "Floor::Windows", "Floor::Rooms", "Guides", "Plan"].map((
      name,
    ) => ["create_layer", { name }]),
    ["create_objects", {
      objects: [
        outline("Edge", "Guides", [-COLUMN / 2, -COLUMN / 2], LENGTH + COLUMN, DEPTH + COLUMN),
        outline("Well", "Guides", WELL.corner, WELL.width, WELL.length),
        outline("West office", "Floor::Rooms", [0, 0], 6000, DEPTH),
        outline("Lobby", "Floor::Rooms", [6000, 4000], 6000, 8000),
        outline("East office", "Floor::Rooms", [12_000, 0], 12_000, DEPTH),
        { type: "BOX", name: "Pane", layer: "Floor::Windows", params: pane },
      ],
    }],
    ["extrude_curve", {
      curve_id: "$5.0",
      inner_curve_ids: ["$5.1"],
      direction: [0, 0, -SLAB],
      layer: "Floor::Slab",
    }],
    ["create_block", {
      name: "Window",
      where: { name: "Pane" },
      base_point: [0, 0, 0],
      replace_sources: false,
    }],
    ["delete_objects", { where: { name: "Pane" } }],
    ["insert_block", { block: "Window", points: panes, layer: "Floor::Windows" }],
    ...walls(),
    skill("stair_with_landings", { ...STAIR, origin: [...WELL.corner, 0], targetLayer: "Floor::Stair" }),
  ]);
  await job.batch([
    ["array_objects", { where: { layer: "Floor" }, linear: { count: STOREYS, step: [0, 0, STOREY] } }],
    skill("column_grid", {
      xBays: BAYS.map(() => 6000),
      yBays: [6000, 6000],
      size: COLUMN,
      storeyHeights: Array(STOREYS).fill(STOREY),
      slab: SLAB,
    }),
  ]);

  const plane = { axis: "Z", value: STOREY + 1200 };
  const where = { layer: ["Floor::Walls", "Floor::Windows", "Columns"] };
  const [plan] = await job.batch([["create_section_curves", { where, plane, layer: "Plan" }]]);
  const levels = Array.from({ length: STOREYS }, (_, index) => [`Level ${index + 1}`, index * STOREY]);
  const csvPath = join(cad.home, "areas.csv");
  const rooms = await job.call("rhino_query", {
    skill: "area_schedule",
    params: { layer: "Rooms", units: "m", levels, csvPath },
  });
  const takeOff = await job.call("rhino_query", { skill: "quantity_takeoff", params: { units: "m" } });
  await job.call("capture_viewport", { viewport: "perspective" });
  await job.call("save_document");
  await t.step(`${job.calls.length} calls and ${job.bytes} bytes`, () => {
    assert.ok(job.calls.length <= 25 && job.bytes <= 35_000);
  });
  const discovery = job.bytesOf(["rhino_skills", "describe_capabilities"]);
  await t.step(`${discovery} of them find the skills and commands`, () => assert.ok(discovery <= 35_000 / 2));

  // Five piers in each long wall, two end walls, eight windows and fifteen columns.
  assert.equal(plan.count, 10 + 2 + 8 + 15);
  const wallLength = 2 * (LENGTH + COLUMN + 2 * WALL) + 2 * (DEPTH + COLUMN);
  const cut = (wallLength - 8 * WINDOW.width) * WALL + 8 * WINDOW.width * WINDOW.glass + 15 * COLUMN ** 2;
  assertClose(
    (await cad.call("section_profile", { where, plane })).total_section_area,
    cut,
    "The plan's cut",
  );
  assertClose(rooms.totalArea, STOREYS * (72 + 48 + 144), "The rooms' area");
  assert.match(Deno.readTextFileSync(csvPath), /Lobby/);
  const perStorey = {
    "Floor::Slab": ((LENGTH + COLUMN) * (DEPTH + COLUMN) - WELL.width * WELL.length) * SLAB,
    "Floor::Walls": (wallLength * STOREY - 8 * WINDOW.width * WINDOW.height) * WALL,
    "Floor::Windows": 8 * WINDOW.width * WINDOW.height * WINDOW.glass,
    "Floor::Stair": stairVolume(),
    "Structure::Columns": 15 * COLUMN ** 2 * CLEAR,
  };
  for (const [layer, volume] of Object.entries(perStorey)) {
    assertClose(
      takeOff.groups.items.find(({ name }) => name === layer).volume,
      STOREYS * volume / 1e9,
      layer,
    );
  }
  const solids = { layer: Object.keys(perStorey) };
  const contacts = await cad.call("measure_objects", { where: solids });
  assert.deepEqual([contacts.clash_count, contacts.undecided_count], [0, undefined]);
});
