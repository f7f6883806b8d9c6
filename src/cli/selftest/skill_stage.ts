import assert from "node:assert/strict";
import type { JsonObject } from "../../base/json.ts";
import { shippedSkill } from "../../knowledge/skills/shipped.ts";
import type { Reply, Scenario, Stage } from "./scenario.ts";

/** What a scenario's C# may use to set the scene. `Put` adds to the scenario's layer, or to a sublayer of it. */
const SCENE_HELPERS = `
Point3d P(double x, double y, double z = 0) => new Point3d(x, y, z);
Brep Cuboid(double x, double y, double z, double dx, double dy, double dz) =>
    Brep.CreateFromBox(new BoundingBox(x, y, z, x + dx, y + dy, z + dz));
Curve Chain(params Point3d[] points) => new PolylineCurve(points);
Curve Oblong(double x, double y, double dx, double dy) =>
    Chain(P(x, y), P(x + dx, y), P(x + dx, y + dy), P(x, y + dy), P(x, y));
Guid Put(GeometryBase geometry, string name = null, string sublayer = null, params string[] userText)
{
    var attributes = Model.NewAttributes(name, Model.EnsureLayer(sublayer == null ? layer : layer + "::" + sublayer).FullPath);
    for (var index = 0; index < userText.Length; index += 2) attributes.SetUserString(userText[index], userText[index + 1]);
    return Model.Add(geometry, attributes);
}
void Lock(Guid id) => Model.Edit(id, attributes => attributes.Mode = ObjectMode.Locked);`;

export interface SkillStage extends Stage {
  /** A layer of the scenario's own. */
  layer: string;
  /** Runs C# that sets the scene. */
  scene(code: string): Promise<Reply>;
  /** The value of a C# expression. */
  read(expression: string): Promise<Reply>;
  /** Runs the skill by name. */
  run(params: JsonObject): Promise<Reply>;
  /** The message with which the skill refuses these values. */
  refusal(params: JsonObject): Promise<string>;
}

/** A scenario for one shipped Rhino skill. */
export function skillScenario(skill: string, play: (stage: SkillStage) => Promise<void>): Scenario {
  const shipped = shippedSkill("rhino", skill);
  const tool = shipped?.requiresWrite ? "rhino_execute" : "rhino_query";
  return {
    name: `skill: ${skill}`,
    commands: [tool],
    live: shipped?.requiresLive === true,
    run(stage) {
      const layer = `${skill} ${crypto.randomUUID().slice(0, 8)}`;
      return play({
        ...stage,
        layer,
        scene: (code) =>
          stage.call("rhino_execute", { code: `var layer = "${layer}";\n${code}${SCENE_HELPERS}` }),
        read: (expression) => stage.call("rhino_query", { code: `return ${expression};` }),
        run: (params) => stage.call(tool, { skill, params }),
        refusal: async (params) => (await stage.refused(tool, { skill, params })).message,
      });
    },
  };
}

/** Deep equality to six decimals, with a point written as [x, y, z]. */
export function assertNear(actual: unknown, expected: unknown): void {
  const rounded = (value: unknown) =>
    JSON.parse(JSON.stringify(value), (_, part) => {
      if (typeof part === "number") return Number(part.toFixed(6)) + 0;
      return Object.keys(part ?? {}).join() === "x,y,z" ? Object.values(part) : part;
    });
  assert.deepEqual(rounded(actual), rounded(expected));
}

/** The given fields of each item of a skill's page. */
export function columns(page: Reply, ...fields: string[]): unknown[][] {
  return page.items.map((item: Reply) => fields.map((field) => item[field]));
}

/** How many objects a skill made, and the corners of their box. */
export function extent({ ids, min, max }: Reply): unknown[] {
  return [ids.total, min, max];
}
