import { CallError } from "../base/errors.ts";
import { isObject, type JsonObject, quote } from "../base/json.ts";
import type { Settings } from "../config/settings.ts";
import { INVALID_PARAMS, ProtocolError } from "./messages.ts";
import { getPrompt, listPrompts } from "./prompts.ts";
import { listResources, listResourceTemplates, readResource } from "./resources.ts";

/** The stateless revisions have retired this code. */
const RESOURCE_NOT_FOUND = -32002;

/** The answer to a resources/ or prompts/ method, or undefined for one that is not offered. */
export function answerReading(
  method: string,
  params: JsonObject,
  settings: Settings,
  { stateless }: { stateless: boolean },
): JsonObject | undefined {
  switch (method) {
    case "resources/list":
      return listResources(settings);
    case "resources/templates/list":
      return listResourceTemplates(settings);
    case "resources/read":
      return orRefuse(
        stateless ? INVALID_PARAMS : RESOURCE_NOT_FOUND,
        `No resource is at ${quote(params.uri)}`,
        () => readResource(settings, String(params.uri)),
      );
    case "prompts/list":
      return listPrompts(settings);
    case "prompts/get": {
      const given = Object.entries(isObject(params.arguments) ? params.arguments : {});
      const args = Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
      return orRefuse(
        INVALID_PARAMS,
        `No prompt is called ${quote(params.name)}`,
        () => getPrompt(settings, String(params.name), args),
      );
    }
    default:
      return undefined;
  }
}

function orRefuse(code: number, missing: string, find: () => JsonObject | undefined): JsonObject {
  let message = missing;
  try {
    const found = find();
    if (found) return found;
  } catch (error) {
    if (!(error instanceof CallError)) throw error;
    message = error.message;
  }
  throw new ProtocolError(code, message);
}
