import type { Result } from "@modelcontextprotocol/sdk/types";
import { CallError } from "../base/errors.ts";
import { isObject, type JsonObject, quote } from "../base/json.ts";
import type { Settings } from "../config/settings.ts";
import { getPrompt, listPrompts } from "./prompts.ts";
import { listResources, listResourceTemplates, readResource } from "./resources.ts";

const INVALID_PARAMS = -32602;
const RESOURCE_NOT_FOUND = -32002;

/** The answer to a resources/ or prompts/ method, or undefined for one that is not offered. */
export function answerReading(
  method: string,
  params: JsonObject,
  settings: Settings,
): Result | undefined {
  switch (method) {
    case "resources/list":
      return listResources(settings);
    case "resources/templates/list":
      return listResourceTemplates(settings);
    case "resources/read":
      return orRefuse(
        RESOURCE_NOT_FOUND,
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

// The SDK sends a thrown error's `code` and `message` as the JSON-RPC error.
function orRefuse(code: number, missing: string, find: () => Result | undefined): Result {
  let message = missing;
  try {
    const found = find();
    if (found) return found;
  } catch (error) {
    if (!(error instanceof CallError)) throw error;
    message = error.message;
  }
  throw Object.assign(new Error(message), { code });
}
