import { isObject } from "../base/json.ts";
import { hostSettings, type Settings } from "../config/settings.ts";
import type { HostCall } from "./messages.ts";
import type { Patience } from "./socket.ts";

const DEFAULT_WAIT_MS = 120_000;
const DEFAULT_SCRIPT_MS = 120_000;
const SCRIPT_METHODS: unknown[] = ["executeCode", "execute_rhinocommon_csharp_code"];
/** The server outwaits a script's own limit, so that a timeout comes from the plugin, with a definite outcome. */
const SCRIPT_GRACE_MS = 30_000;

export function patienceFor({ contract, params, method, signal }: HostCall, settings: Settings): Patience {
  const chosenMs = hostSettings(settings)[contract.host].timeoutMs;
  // Saving, opening and exporting take as long as the file is large.
  const slow = params.saveDrawing === true || (contract.standalone && chosenMs === undefined);
  const baseMs = slow ? settings.saveTimeoutMs : chosenMs ?? DEFAULT_WAIT_MS;

  const limitOf = (name: unknown, given: unknown): number[] => {
    const seconds = isObject(given) ? given.timeoutSeconds : undefined;
    if (typeof seconds === "number") return [seconds * 1000];
    return SCRIPT_METHODS.includes(name) && chosenMs === undefined ? [DEFAULT_SCRIPT_MS] : [];
  };
  const limits = Array.isArray(params.steps)
    ? params.steps.flatMap((step) => limitOf(step.command, step.params))
    : limitOf(method, params);
  const scriptMs = limits.length > 0 ? limits.reduce((sum, limit) => sum + limit) : undefined;
  const replyMs = scriptMs === undefined
    ? baseMs
    : Math.max(baseMs + Math.max(0, scriptMs - DEFAULT_SCRIPT_MS), scriptMs + SCRIPT_GRACE_MS);
  return { connectMs: settings.connectTimeoutMs, replyMs, signal };
}

/** For what a plugin answers without its main thread, after waiting at most `waitMs` on purpose. */
export function patienceForQuestion(
  { connectTimeoutMs, discoveryTimeoutMs }: Settings,
  waitMs = 0,
): Patience {
  return { connectMs: connectTimeoutMs, replyMs: discoveryTimeoutMs + waitMs };
}
