import assert from "node:assert/strict";
import type { JsonObject } from "../../base/json.ts";
import { shippedSkill } from "../../knowledge/skills/shipped.ts";
import type { Reply, Scenario, Stage } from "./scenario.ts";

export const MODEL_SPACE =
  "((BlockTableRecord)Transaction.GetObject(SymbolUtilityServices.GetBlockModelSpaceId(Database), OpenMode.ForRead))";

export const COUNT = `return ${MODEL_SPACE}.Cast<ObjectId>().Count();`;
export const ADD_LINE = `var space = ${MODEL_SPACE};
space.UpgradeOpen();
var line = new Line(Point3d.Origin, new Point3d(3, 4, 0));
space.AppendEntity(line);
Transaction.AddNewlyCreatedDBObject(line, true);`;

// Views go as a group and parts with their parent, because erasing them one by one has closed Civil 3D.
const ERASE_VIEWS = `foreach (ObjectId id in CivilDoc.GetAlignmentIds())
    foreach (ObjectId groupId in ((Alignment)Transaction.GetObject(id, OpenMode.ForRead)).GetSampleLineGroupIds())
    {
        var views = ((SampleLineGroup)Transaction.GetObject(groupId, OpenMode.ForWrite)).SectionViewGroups;
        foreach (var group in views.Where(group => !group.IsIndividual).ToList()) views.Remove(group);
    }`;
const ERASE_DEPENDENTS =
  `foreach (var id in CivilDoc.CorridorCollection.Concat(CivilDoc.GetPressurePipeNetworkIds().Cast<ObjectId>()).ToList())
    Transaction.GetObject(id, OpenMode.ForWrite, false, true).Erase();`;
const ERASE_PARENTS = `CivilDoc.CogoPoints.Clear();
foreach (var id in CivilDoc.GetAlignmentIds().Cast<ObjectId>().Concat(CivilDoc.GetPipeNetworkIds().Cast<ObjectId>()))
    if (!id.IsErased) Transaction.GetObject(id, OpenMode.ForWrite, false, true).Erase();`;
const ERASE_REST = `foreach (var id in ${MODEL_SPACE}.Cast<ObjectId>().Reverse().ToList())
    if (!id.IsErased) Transaction.GetObject(id, OpenMode.ForWrite, false, true).Erase();`;

const METRIC =
  `<Units><Metric areaUnit="squareMeter" linearUnit="meter" volumeUnit="cubicMeter" temperatureUnit="celsius" pressureUnit="milliBars"/></Units>`;

/** A drawing that starts with no objects. Its unit is whatever the user's template has, so scenarios give every length. */
export interface Drawing extends Stage {
  expectedDrawing: JsonObject;
  /** A name that no layer, style or point group has, since those outlast a scenario. */
  unique: string;
  /** Runs a skill by name, with the tool that it needs. */
  skill(name: string, params?: JsonObject): Promise<Reply>;
  /** The message with which a skill refuses these values. */
  refusal(name: string, params: JsonObject): Promise<string>;
  query(code: string): Promise<Reply>;
  execute(code: string): Promise<Reply>;
  /** A surface 400 units square about the origin, which rises to the east by `slope`. */
  plane(name: string, elevation: number, slope?: number): Promise<Reply>;
  /** "road": from station 1000 at (-150, 0), 100 units east, round an arc of radius 50, and 100 north. */
  road(): Promise<Reply>;
}

type Play = (drawing: Drawing) => Promise<void>;

export interface Needs {
  live?: boolean;
  /** LandXML elements to start from. Only the headless host can open them. */
  elements?: string;
  commands?: string[];
}

/** The runner clears only Rhino documents, so each of these erases what it drew. */
export function civilScenario(
  name: string,
  play: Play,
  { live = false, elements, commands = [] }: Needs = {},
): Scenario {
  return {
    name,
    host: "civil3d",
    commands: ["civil3d_query", ...commands],
    live,
    headless: elements !== undefined,
    async run(stage) {
      if (elements !== undefined) await openLandXml(stage, elements);
      const drawing = await enter(stage);
      const tidy = () => elements === undefined ? clear(drawing) : openLandXml(stage, "", { keep: false });
      try {
        await play(drawing);
      } catch (error) {
        // The first failure is the one to report.
        await tidy().catch(() => {});
        throw error;
      }
      await tidy();
    },
  };
}

/** A scenario for one shipped Civil 3D skill. `run` runs it. */
export function civilSkill(
  skill: string,
  play: (run: (params?: JsonObject) => Promise<Reply>, drawing: Drawing) => Promise<void>,
  needs: Needs = {},
): Scenario {
  async function playAndCheck(drawing: Drawing): Promise<void> {
    let hasRun = false;
    await play((params) => (hasRun = true, drawing.skill(skill, params)), drawing);
    assert.ok(hasRun, `It never ran ${skill}`);
  }
  return civilScenario(`skill: ${skill}`, playAndCheck, {
    live: shippedSkill("civil3d", skill)?.requiresLive === true,
    ...needs,
  });
}

/** A metric LandXML file whose elements start on its second line. */
export function landXml(elements: string): string {
  return `<LandXML xmlns="http://www.landxml.org/schema/LandXML-1.2" version="1.2">${METRIC}\n${elements}</LandXML>`;
}

/** C# that opens an object for write. */
export function opened(type: string, handle: string): string {
  return `((${type})Transaction.GetObject(Database.GetObjectId(false, new Handle(0x${handle}), 0), OpenMode.ForWrite))`;
}

/** For an edit that may outlast a rollback: only a write may make it, and its failure says truly whether it stayed. */
export async function assertTruthfulFailure(
  { refused, expectedDrawing }: Drawing,
  edit: string,
  read: () => Promise<Reply>,
): Promise<void> {
  const before = await read();
  const refusals = [
    await refused("civil3d_query", { code: edit }),
    await refused("civil3d_execute", { code: edit, expectedDrawing, preview: true }),
  ];
  for (const { code } of refusals) assert.equal(code, "CIVIL3D.SANDBOX_VIOLATION");
  assert.deepEqual(await read(), before);

  const { code } = await refused("civil3d_execute", {
    code: `${edit} throw new Exception();`,
    expectedDrawing,
  });
  const stayed = JSON.stringify(await read()) !== JSON.stringify(before);
  assert.equal(code, stayed ? "CIVIL3D.ROLLBACK_FAILED" : "CIVIL3D.TRANSACTION_FAILED");
}

export function near(actual: number, expected: number, tolerance = 1e-6): void {
  assert.ok(Math.abs(actual - expected) <= tolerance, `Expected ${expected}, but found ${actual}`);
}

async function enter(stage: Stage): Promise<Drawing> {
  const { expectedDrawing } = await stage.call("civil3d_query", { skill: "drawing_info" });
  const request = (skill: string, params: JsonObject = {}): [string, JsonObject] => [
    shippedSkill("civil3d", skill)?.requiresWrite ? "civil3d_execute" : "civil3d_query",
    { skill, params, expectedDrawing },
  ];
  const skill = (name: string, params?: JsonObject) => stage.call(...request(name, params));
  const corners = [[-200, -200], [200, -200], [200, 200], [-200, 200]] as const;
  const pis = [[-150, 0, 0, 0, 0], [0, 0, 50, 0, 0], [0, 150, 0, 0, 0]];
  return {
    ...stage,
    expectedDrawing,
    unique: `selftest ${crypto.randomUUID().slice(0, 8)}`,
    skill,
    refusal: async (name, params) => (await stage.refused(...request(name, params))).message,
    query: (code) => stage.call("civil3d_query", { code }),
    execute: (code) => stage.call("civil3d_execute", { code, expectedDrawing }),
    plane: (surfaceName, z, slope = 0) =>
      skill("create_tin_surface", { surfaceName, points: corners.map(([x, y]) => [x, y, z + slope * x]) }),
    road: () => skill("create_alignment_from_pis", { alignmentName: "road", pis, startStation: 1000 }),
  };
}

async function clear({ execute, headless }: Drawing): Promise<void> {
  for (const code of [...headless ? [] : [ERASE_VIEWS, ERASE_DEPENDENTS], ERASE_PARENTS, ERASE_REST]) {
    await execute(code);
  }
}

async function openLandXml({ call, folder }: Stage, elements: string, { keep = true } = {}): Promise<void> {
  const path = `${folder}/${crypto.randomUUID()}.xml`;
  Deno.writeTextFileSync(path, landXml(elements));
  await call("open_document", { path, discard_changes: true });
  if (!keep) Deno.removeSync(path);
}
