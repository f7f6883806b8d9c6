import assert from "node:assert/strict";
import type { JsonObject } from "../../../base/json.ts";
import type { Reply, Scenario, Stage } from "../scenario.ts";

const MODEL_SPACE =
  "((BlockTableRecord)Transaction.GetObject(SymbolUtilityServices.GetBlockModelSpaceId(Database), OpenMode.ForRead))";
const COUNT = `return ${MODEL_SPACE}.Cast<ObjectId>().Count();`;
// Views go as a group and parts with their parent, because erasing them one by one has closed Civil 3D.
const ERASE_PARENTS = `CivilDoc.CogoPoints.Clear();
foreach (ObjectId id in CivilDoc.GetAlignmentIds())
{
    var alignment = (Alignment)Transaction.GetObject(id, OpenMode.ForWrite);
    foreach (ObjectId groupId in alignment.GetSampleLineGroupIds())
    {
        var views = ((SampleLineGroup)Transaction.GetObject(groupId, OpenMode.ForWrite)).SectionViewGroups;
        foreach (var group in views.Where(group => !group.IsIndividual).ToList()) views.Remove(group);
    }
    alignment.Erase();
}
foreach (ObjectId id in CivilDoc.GetPipeNetworkIds()) Transaction.GetObject(id, OpenMode.ForWrite).Erase();`;
const ERASE_REST = `foreach (var id in ${MODEL_SPACE}.Cast<ObjectId>().Reverse().ToList())
    if (!id.IsErased) Transaction.GetObject(id, OpenMode.ForWrite, false, true).Erase();`;
const ADD_LINE = `var space = ${MODEL_SPACE};
space.UpgradeOpen();
var line = new Line(Point3d.Origin, new Point3d(3, 4, 0));
space.AppendEntity(line);
Transaction.AddNewlyCreatedDBObject(line, true);`;

interface Drawing extends Stage {
  expectedDrawing: JsonObject;
  read(skill: string, params?: JsonObject): Promise<Reply>;
  write(skill: string, params: JsonObject): Promise<Reply>;
  /** A level surface 400 units square, centred on the origin. */
  plane(name: string, elevation: number): Promise<Reply>;
}

/** The runner clears only Rhino documents, so each scenario here erases what it drew. */
function scenario(name: string, play: (drawing: Drawing) => Promise<void>): Scenario {
  return {
    name,
    host: "civil3d",
    commands: ["civil3d_query", "civil3d_execute"],
    async run(stage) {
      const read = (skill: string, params = {}) => stage.call("civil3d_query", { skill, params });
      const { expectedDrawing } = await read("drawing_info");
      const write = (skill: string, params: JsonObject) =>
        stage.call("civil3d_execute", { skill, params, expectedDrawing });
      const plane = (surfaceName: string, z: number) =>
        write("create_tin_surface", {
          surfaceName,
          points: [[-200, -200, z], [200, -200, z], [200, 200, z], [-200, 200, z]],
        });
      try {
        await play({ ...stage, expectedDrawing, read, write, plane });
      } finally {
        for (const code of [ERASE_PARENTS, ERASE_REST]) {
          await stage.call("civil3d_execute", { code, expectedDrawing });
        }
      }
    },
  };
}

function near(actual: number, expected: number, tolerance = 0.001): void {
  assert.ok(Math.abs(actual - expected) <= tolerance, `Expected ${expected}, but found ${actual}`);
}

export const scenarios: Scenario[] = [
  scenario("civil3d: only a finished write stays", async ({ call, refused, expectedDrawing }) => {
    const count = () => call("civil3d_query", { code: COUNT });
    const failure = async (code: string, options = {}) =>
      (await refused("civil3d_execute", { code, expectedDrawing, ...options })).code;
    const before = await count();
    await call("civil3d_query", { code: `${ADD_LINE} Transaction.Commit();` });
    await call("civil3d_execute", { code: ADD_LINE, expectedDrawing, preview: true });
    assert.equal(await failure(`${ADD_LINE} throw new Exception();`), "CIVIL3D.TRANSACTION_FAILED");
    assert.equal(await failure(`${ADD_LINE} while (true) { }`, { timeoutSeconds: 1 }), "CIVIL3D.TIMEOUT");
    assert.equal(await failure(ADD_LINE, { saveDrawing: true }), "CIVIL3D.SAVE_PATH_REQUIRED");
    const other = { ...expectedDrawing, fingerprintGuid: crypto.randomUUID() };
    assert.equal(await failure(ADD_LINE, { expectedDrawing: other }), "CIVIL3D.DRAWING_MISMATCH");
    assert.equal(await count(), before);

    const once = { code: `${ADD_LINE} return line.Length;`, idempotencyKey: crypto.randomUUID() };
    assert.equal(await call("civil3d_execute", { ...once, expectedDrawing }), 5);
    assert.equal(await failure(once.code, once), "CIVIL3D.IDEMPOTENCY_COMPLETED");
    assert.equal(await count(), before + 1);
  }),

  scenario("civil3d: receipts name what changed", async ({ result, write, expectedDrawing }) => {
    const changes = async (code: string) =>
      ((await result("civil3d_execute", { code, expectedDrawing })).attachments?.receipt as Reply).changes;
    const { handle } = await write("create_polyline", { vertices: [[0, 0], [1, 0]] });
    const polyline =
      `((Polyline)Transaction.GetObject(Database.GetObjectId(false, new Handle(0x${handle}), 0), OpenMode.ForWrite))`;
    assert.equal((await changes(ADD_LINE)).added.byType.Line, 1);
    assert.equal((await changes(`${polyline}.Elevation = 2;`)).modified.byType.Polyline, 1);
    assert.equal((await changes(`${polyline}.Erase();`)).erased.items[0].handle, handle);
  }),

  scenario("civil3d: layers, text, points and pictures", async ({ read, write }) => {
    const layerName = `selftest ${crypto.randomUUID()}`;
    const layers = await write("create_layers", {
      layers: [[layerName, 3, ""], ["bad", 0, ""]],
      skipFailures: true,
    });
    assert.deepEqual([layers.succeeded, layers.failed], [1, 1]);
    const text = String.raw`{5%%d} \P 道路`;
    await write("create_text", { notes: [[0, 0, text]], height: 2, layerName });
    assert.equal((await read("find_text", { layerPattern: layerName })).texts.items[0].text, text);
    const points = [[650000.125, 5200000.25, 10, "EP"], [650003.125, 5200004.25, 10, "EP"]];
    await write("create_cogo_points", { points, firstNumber: 501 });
    const [first] = (await read("list_cogo_points")).points.items;
    assert.deepEqual([first.number, first.easting, first.northing], [501, 650000.125, 5200000.25]);
    const strings = await write("create_breaklines_from_survey_strings", { codePattern: "EP" });
    near(strings.lines.items[0].length, 5);
    assert.equal(
      (await read("plot_view_image", { xmin: -5, ymin: -5, xmax: 30, ymax: 5 })).picture.mimeType,
      "image/png",
    );
  }),

  scenario("civil3d: surfaces and volumes", async ({ read, write, plane }) => {
    await plane("ground", 10);
    await plane("design", 12);
    const spots = await read("surface_elevation", { surfaceName: "ground", points: [[1, 2], [900, 0]] });
    near(spots.points[0].elevation, 10);
    assert.match(spots.points[1].error, /outside/);
    const pair = { surfaceAHandle: "ground", surfaceBHandle: "design" };
    near((await read("compare_surface_elevations", { ...pair, gridSpacing: 50 })).mean, 2);
    const { surface } = await write("create_tin_volume_surface", {
      baseSurfaceHandle: "ground",
      comparisonSurfaceHandle: "design",
      volumeSurfaceName: "fill",
      fillFactor: 1.5,
    });
    near(surface.totals.adjustedNet, 400 * 400 * 2 * 1.5, 1);
    const circle = await write("create_polyline", {
      vertices: [[-10, 0], [10, 0]],
      bulges: [1, 1],
      closed: true,
    });
    const { areas } = await read("bounded_volumes", {
      volumeSurfaceHandle: surface.handle,
      boundaries: [[circle.handle, "pad"]],
    });
    near(areas.items[0].volumes.adjustedNet, Math.PI * 100 * 2 * 1.5, 0.5);
    const draped = await write("create_feature_lines", {
      sources: [["pad", circle.handle]],
      surfaceName: "design",
    });
    near(draped.featureLines.items[0].minElevation, 12);
  }),

  scenario("civil3d: alignment, profile and sections", async ({ read, write, plane }) => {
    await plane("ground", 10);
    const named = { alignmentName: "road" };
    const pis = [[-150, 0, 0, 0, 0], [0, 0, 50, 20, 20], [0, 150, 0, 0, 0]];
    const { alignment } = await write("create_alignment_from_pis", { ...named, pis, startStation: 1000 });
    const road = { alignmentHandle: alignment.handle };
    near(alignment.length, 277.9, 0.1);
    assert.equal((await read("alignment_geometry_audit", road)).findings.total, 0);
    const [place] = (await read("station_offset", { ...named, points: [[-140, -3]] })).fromPoints;
    near(place.station, 1010);
    near(place.offset, 3);

    const ground = await write("create_surface_profile_view", {
      ...road,
      surfaceHandle: "ground",
      insertionX: 0,
      insertionY: 300,
    });
    near(ground.profile.range.elevationMax, 10);
    const pviData = [[1000, 10, 0], [1100, 12, 10], [1200, 10, 0]];
    await write("create_design_profile_from_pvis", {
      ...road,
      profileName: "design",
      pviData,
      curveMode: "k",
    });
    const crest = await read("profile_elevation_at_station", {
      ...named,
      profileName: "design",
      station: 1100,
    });
    near(crest.stations.items[0].elevation, 11.8);

    const cuts = {
      ...road,
      groupName: "cuts",
      stations: [[1020, ""], [1040, ""]],
      leftWidth: 7,
      sampledSources: [["ground", ""]],
    };
    assert.equal((await write("create_sample_lines", cuts)).lines.succeeded, 2);
    await write("rename_sample_lines_by_station", { nameFormat: "K{km}+{m}", nameDecimals: 0, apply: true });
    const [line] = (await read("section_inventory", named)).sampleLines.items;
    assert.deepEqual([line.name, Math.round(line.left), line.sources], ["K1+020", 7, ["ground"]]);
    assert.equal(
      (await write("create_section_view_group", { insertionX: 0, insertionY: 600 })).views.total,
      2,
    );
    assert.equal((await write("shift_section_view_elevations", { delta: 2 })).views.succeeded, 2);
  }),

  scenario("civil3d: gravity pipes", async ({ read, write }) => {
    const [partsListName] = (await read("list_pipe_parts")).partsLists.items;
    const { sizes } = await read("list_pipe_parts", { partsListName, limit: 500 });
    // The first structure of a stock list is the null structure, which has no rim or sump.
    const size = (kind: string) => sizes.items.findLast((item: Reply) => item.kind === kind).handle;
    const { pipes } = await write("create_pipes_and_structures", {
      networkName: "storm",
      partsListName,
      structures: [["MH1", 0, 0, 20, size("Structure")], ["MH2", 100, 0, 20, size("Structure")]],
      pipes: [["MH1", "MH2", 10, 9.8, size("Pipe")]],
    });
    near(pipes.items[0].endInvert, 9.8);
    const [finding] = (await read("pipe_network_qc")).findings.items;
    assert.equal(finding.problem, "too flat");
    near(finding.value, 0.2);
  }),
];
