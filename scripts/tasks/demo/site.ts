import type { JsonObject } from "../../../src/base/json.ts";
import { printLine } from "../../../src/base/output.ts";
import type { Reply } from "../../../src/cli/selftest/scenario.ts";
import { PAD, ROAD_PIS, ROAD_PVIS, surveyPoints } from "./hillside.ts";
import type { TimedClient } from "./timed_client.ts";

type Skill = (skill: string, params?: JsonObject) => Promise<Reply>;

function reader(cad: TimedClient): Skill {
  return (skill, params = {}) => cad.call("civil3d_query", { skill, params });
}

/** From survey points to cut and fill, by skills alone. */
export async function designSite(cad: TimedClient, output: string): Promise<void> {
  const { expectedDrawing } = await reader(cad)("drawing_info");
  const write: Skill = (skill, params) => cad.call("civil3d_execute", { skill, params, expectedDrawing });

  await write("create_cogo_points", { points: surveyPoints() });
  await write("create_point_group", { name: "Topo", descriptions: "GS" });
  await write("create_tin_surface", { surfaceName: "Ground", pointGroupNames: ["Topo"] });

  const road = { alignmentHandle: "Hill Road" };
  const { alignment } = await write("create_alignment_from_pis", {
    alignmentName: "Hill Road",
    pis: ROAD_PIS,
  });
  await write("create_surface_profile_view", { ...road, surfaceHandle: "Ground" });
  await write("create_design_profile_from_pvis", { ...road, profileName: "Design", pviData: ROAD_PVIS });

  await write("grade_pad", { surfaceName: "Pad", groundSurfaceName: "Ground", ...PAD });
  const pair = { baseSurfaceHandle: "Ground", comparisonSurfaceHandle: "Pad" };
  const { totals } =
    (await write("create_tin_volume_surface", { ...pair, volumeSurfaceName: "Earthworks" })).surface;

  await cad.call("save_document", { path: `${output}.xml`, overwrite: true });
  await cad.savePicture(`${output}-plan.png`, "capture_site", { surface: "Ground" });
  await cad.savePicture(`${output}-cut-fill.png`, "capture_site", { view: "cut_fill" });
  await cad.savePicture(`${output}-profile.png`, "capture_site", { view: "profile", height: 600 });
  printLine(
    `\nRoad: ${alignment.length.toFixed(2)} m. Pad: cut ${totals.cut.toFixed(1)} m3, fill ${
      totals.fill.toFixed(1)
    } m3.`,
  );
  printLine(`Site:     ${output}.xml\nPictures: ${output}-plan.png, -cut-fill.png and -profile.png`);
}

export async function reportOnSite(cad: TimedClient, output: string): Promise<void> {
  const read = reader(cad);
  const { units, counts } = await read("drawing_info");
  const { surfaces } = await read("list_surfaces");
  const { alignments } = await read("list_alignments");
  const { parcels, totalArea, unmeasured } = await read("list_parcels");
  const { networks } = await read("pipe_schedule");
  const { instances: [{ notServed }] } = await cad.call<Reply>("cad_status");
  await cad.savePicture(`${output}-plan.png`, "capture_site", {});

  printLine(`\nLengths are in ${units}. Survey points: ${counts.cogoPoints}.`);
  list(
    "Surfaces",
    surfaces,
    ({ name, statistics: { points, minimumElevation: low, maximumElevation: high, error } }) =>
      `${name}: ${
        error ?? (points ? `${points} points, from ${low.toFixed(2)} to ${high.toFixed(2)}` : "empty")
      }`,
  );
  list(
    "Alignments",
    alignments,
    ({ name, length, profiles }) => `${name}: ${length.toFixed(2)} long, ${profiles} profiles`,
  );
  list(
    "Pipe networks",
    networks,
    ({ name, pipes, structures }) => `${name}: ${pipes} pipes, ${structures} structures`,
  );
  printLine(
    `Parcels: ${parcels.total}, covering ${totalArea.toFixed(1)} ${units}2; ${unmeasured.total} not measured`,
  );
  if (notServed) {
    list(
      "Unreadable",
      notServed.unreadable,
      ({ kind, name, line, cause }) => `${kind} ${name}, line ${line}: ${cause}`,
    );
    printLine(`Kept, but not served: ${JSON.stringify(notServed.otherElements)}`);
  }
  printLine(`Picture: ${output}-plan.png`);
}

function list(title: string, { total, items }: Reply, describe: (item: Reply) => string): void {
  printLine(`${title}: ${total}${items.length < total ? `, of which the first ${items.length} follow` : ""}`);
  for (const item of items) printLine(`  ${item.error ? `${item.item}: ${item.error}` : describe(item)}`);
}
