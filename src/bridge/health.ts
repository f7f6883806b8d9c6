import type { JsonObject } from "../base/json.ts";
import type { Settings } from "../config/settings.ts";
import { patienceForQuestion } from "./patience.ts";
import { ask, type Endpoint } from "./wire.ts";

/** Every host answers to this method's name, and without its main thread. */
export function askHealth(endpoint: Endpoint, settings: Settings): Promise<JsonObject> {
  return ask(endpoint, "getCivil3DHealth", {}, patienceForQuestion(settings));
}
