// End-to-end fixtures for the LandXML host.
import type { JsonObject } from "../../src/base/json.ts";
import type { Reply } from "../../src/cli/selftest/scenario.ts";
import { shippedSkill } from "../../src/knowledge/skills/shipped.ts";
import { type Session, startSession } from "./session.ts";

export { landXml } from "../../src/cli/selftest/civil_stage.ts";

export interface Site extends Session {
  expectedDrawing: JsonObject;
  /** Runs a skill with the tool that it needs. */
  skill(name: string, params?: JsonObject, options?: JsonObject): Promise<Reply>;
  query(code: string): Promise<Reply>;
  execute(code: string): Promise<Reply>;
  /** The error of a write that must fail. */
  failure(code: string): Promise<Reply>;
}

/** A host on a file with this content, or on one that does not exist yet. */
export async function startSite(content?: string | Uint8Array): Promise<Site> {
  const cad = await startSession({ name: "site.xml", content });
  const { activeDrawing: expectedDrawing } = (await cad.call("cad_status")).instances[0];
  return {
    ...cad,
    expectedDrawing,
    skill(skill, params = {}, options = {}) {
      const tool = shippedSkill("civil3d", skill)?.requiresWrite ? "civil3d_execute" : "civil3d_query";
      return cad.call(tool, { skill, params, expectedDrawing, ...options });
    },
    query: (code) => cad.call("civil3d_query", { code }),
    execute: (code) => cad.call("civil3d_execute", { code, expectedDrawing }),
    failure: (code) => cad.refused("civil3d_execute", { code, expectedDrawing }),
  };
}
