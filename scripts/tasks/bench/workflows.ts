// The steps of an architect's and an engineer's job, on a small input and on one ten times its size.
import { join } from "node:path";
import type { JsonObject } from "../../../src/base/json.ts";
import { EXECUTABLE, makeHome, startHeadless } from "../../../tests/support/programs.ts";
import { seededRandom } from "../../../tests/support/random.ts";
import { callFromShell, Driver } from "./driver.ts";
import { figure, printTable, race } from "./timing.ts";

/** Writes are previews, so that each round finds the same document. */
type Step = [name: string, tool: string, args: JsonObject];

/** Fills the document, and returns the steps to time. */
type Setting = (cad: Driver, folder: string, size: number) => Promise<Step[]>;

const SIDE = 1000;
const random = seededRandom(Date.now());

function writeSurvey(folder: string, count: number): string {
  const rows = Array.from({ length: count }, (_, index) => {
    const [x, y] = [SIDE * random(), SIDE * random()];
    return [index + 1, y, x, 100 + x / 50 + 3 * Math.sin(y / 90) + random() / 10, "GS"].join();
  });
  const path = join(folder, "survey.csv");
  Deno.writeTextFileSync(path, rows.join("\n"));
  return path;
}

const model: Setting = async (cad, folder, size) => {
  const box = () => ({
    type: "BOX",
    name: "Pier",
    params: { width: 1 + random(), length: 1 + random(), height: 20 + random() },
    translation: [SIDE * random(), SIDE * random(), 0],
  });
  await cad.call("create_objects", { objects: Array.from({ length: size }, box) });
  const terrain = {
    skill: "terrain_from_points",
    params: { csvPath: writeSurvey(folder, size), format: "PNEZD" },
  };
  const where = { name: "Pier" };
  const batch = (command: string, params: JsonObject, preview = true) => ({
    steps: [{ command, params }],
    preview,
  });
  const exported = (name: string) =>
    batch("export_file", { path: join(folder, name), where, overwrite: true }, false);
  const table = { skill: "cut_list", params: { where, csvPath: join(folder, "list.csv"), overwrite: true } };
  return [
    ["Count by `where`", "get_objects", { where, limit: 1 }],
    [
      "Copy them once",
      "rhino_batch",
      batch("array_objects", { where, linear: { count: 2, step: [0, 0, 30] } }),
    ],
    [
      "Cut them for a plan",
      "rhino_batch",
      batch("create_section_curves", { where, plane: { axis: "Z", value: 1 } }),
    ],
    ["Picture of that plan", "capture_viewport", { viewport: "top", cut: { axis: "Z", value: 1 } }],
    ["Take-off", "rhino_query", { skill: "quantity_takeoff" }],
    ["Cutting list to CSV", "rhino_execute", table],
    ["Change the units", "rhino_batch", batch("set_units", { units: "m", scale_objects: true })],
    ["Export STL", "rhino_batch", exported("out.stl")],
    ["Export 3dm", "rhino_batch", exported("out.3dm")],
    ["Terrain from as many points", "rhino_execute", { ...terrain, preview: true }],
  ];
};

const site: Setting = async (cad, folder, size) => {
  const { content } = await cad.call("civil3d_query", { skill: "drawing_info" });
  const { expectedDrawing } = JSON.parse(content[0].text);
  const steps: Step[] = [];
  async function build(name: string, skill: string, params: JsonObject, again = params): Promise<void> {
    await cad.call("civil3d_execute", { skill, params, expectedDrawing });
    steps.push([name, "civil3d_execute", { skill, params: again, expectedDrawing, preview: true }]);
  }

  const points = { path: writeSurvey(folder, size), format: "PNEZD" };
  await build("Import the point file", "import_point_file", points, { ...points, numberOffset: size });
  const ground = { surfaceName: "Ground", pointGroupNames: ["_All Points"] };
  await build("Build the surface", "create_tin_surface", ground, { ...ground, surfaceName: "Again" });
  const vertices = [[400, 400], [600, 400], [600, 500], [500, 500], [500, 600], [400, 600]];
  const pad = { surfaceName: "Pad", groundSurfaceName: "Ground", vertices, elevation: 110 };
  await build("Grade a pad", "grade_pad", pad, { ...pad, surfaceName: "Again" });
  const pasted = { surfaceName: "Finished", sourceNames: ["Ground", "Pad"] };
  await build("Paste it into the ground", "paste_surfaces", pasted, { ...pasted, surfaceName: "Again" });
  const pair = {
    baseSurfaceHandle: "Ground",
    comparisonSurfaceHandle: "Finished",
    volumeSurfaceName: "Works",
  };
  await build("Cut and fill", "create_tin_volume_surface", pair, { ...pair, volumeSurfaceName: "Again" });
  const pis = [[100, 200, 0, 0, 0], [500, 500, 200, 40, 40], [900, 450, 0, 0, 0]];
  await cad.call("civil3d_execute", {
    skill: "create_alignment_from_pis",
    params: { alignmentName: "Road", pis },
    expectedDrawing,
  });

  const sections = {
    alignmentName: "Road",
    groundSurfaceName: "Ground",
    designSurfaceName: "Finished",
    interval: 10,
  };
  const file = { path: join(folder, "out.xml"), overwrite: true };
  return [
    ...steps,
    ["End areas every 10 m", "civil3d_query", { skill: "average_end_area_volumes", params: sections }],
    ["Picture of the plan", "capture_site", { surface: "Finished" }],
    ["Export LandXML", "civil3d_execute", { skill: "export_landxml", params: file, expectedDrawing }],
  ];
};

export default async function benchmarkWorkflows(): Promise<void> {
  const small = Deno.args.includes("--brief") ? 100 : 1000;
  await compareSizes("Boxes in Rhino's tools", "model.3dm", model, small);
  await compareSizes("Survey points in Civil 3D's", "site.xml", site, 10 * small);
}

async function compareSizes(title: string, file: string, setting: Setting, size: number): Promise<void> {
  const [few, many] = [await timeSteps(file, setting, size), await timeSteps(file, setting, 10 * size)];
  const rows = few.map(({ name, mcp, shell }, index) => {
    const large = many[index] ?? { mcp: NaN, shell: NaN };
    return [name, mcp, large.mcp, large.mcp / mcp, shell, large.shell];
  });
  const sizes = [figure(size), figure(10 * size)];
  const header = [
    "Step",
    ...sizes.map((each) => `MCP, ${each}`),
    "Ratio",
    ...sizes.map((each) => `\`call\`, ${each}`),
  ];
  printTable(`${title}, ms`, header, rows);
}

async function timeSteps(
  file: string,
  setting: Setting,
  size: number,
): Promise<{ name: string; mcp: number; shell: number }[]> {
  using home = makeHome();
  const host = await startHeadless(home.path, join(home.path, file));
  try {
    using cad = await new Driver([EXECUTABLE], home.path).initialize();
    const times = [];
    for (const [name, tool, args] of await setting(cad, home.path, size)) {
      const [mcp = NaN, shell = NaN] = await race([
        () => cad.call(tool, args),
        () => callFromShell(home.path, tool, args),
      ], 3);
      times.push({ name, mcp, shell });
    }
    return times;
  } finally {
    await host.stop();
  }
}
