import type { JsonObject } from "../../src/base/json.ts";
import type { Reply } from "../../src/cli/selftest/scenario.ts";
import type { TestClient } from "./session.ts";

export interface Steps {
  /** The result of a command that must succeed. */
  run(command: string, params?: JsonObject): Promise<Reply>;
  /** The text with which a command is refused. */
  refusal(command: string, params?: JsonObject): Promise<string>;
}

/** Runs commands that are not listed as tools the way a client does: as a batch of one step. */
export function stepsOf(cad: TestClient): Steps {
  const batch = (command: string, params: JsonObject = {}) => ({ steps: [{ command, params }] });
  return {
    async run(command, params) {
      const reply = await cad.call("rhino_batch", batch(command, params));
      return reply.results?.[0] ?? reply;
    },
    refusal: async (command, params) => (await cad.refused("rhino_batch", batch(command, params))).text,
  };
}
