// Turns rhinomcp's results into ours. It reports many failures inside a "success", which become errors here.
import { CallError, type Outcome } from "../../../base/errors.ts";
import { isObject, type JsonObject } from "../../../base/json.ts";
import type { HostCall, HostReply } from "../../messages.ts";

const MAX_PICTURE_CHARACTERS = 990_000;

/** What gives a read's result a second meaning. */
const SPECIAL_MEMBER = /"(?:failure_count|success|verified|image_data|_delta)"/;

export function toReply(call: HostCall, text: string, perception: boolean): HostReply {
  if (!call.writes && text.startsWith('{"') && !SPECIAL_MEMBER.test(text)) {
    return {
      text,
      get value() {
        return JSON.parse(text);
      },
      foreign: true,
    };
  }
  const result: unknown = JSON.parse(text);
  return interpret(call, isObject(result) ? result : {}, perception);
}

function interpret(call: HostCall, result: JsonObject, perception: boolean): HostReply {
  const command = call.contract.name;
  if (Number(result.failure_count) > 0) throw partlyFailed(command, result);
  const hidden = hiddenFailure(call, result);
  if (hidden) {
    throw new CallError("PLUGIN_ERROR", hidden.message, { source: "plugin", outcome: hidden.outcome });
  }

  const { image_data: data, mime_type: mimeType = "image/png", _delta: delta, ...fields } = result;
  if (typeof data === "string" && data.length > MAX_PICTURE_CHARACTERS) {
    throw new CallError(
      "RESPONSE_TOO_LARGE",
      "The picture is over 1 MB, which clients refuse. Ask for a smaller width and height.",
    );
  }
  if (perception) fields._delta = delta;
  if (command === "create_objects") {
    fields.ids = created(result).map(({ id }) => id);
    delete fields.objects;
  }
  // Its own server adds this to what the plugin returns, and programs written for it look for it.
  const value = call.writes ? { success: true, ...fields } : fields;
  const images = typeof data === "string" ? [{ mimeType: String(mimeType), data }] : undefined;
  return { text: JSON.stringify(value), value, images, foreign: true };
}

function hiddenFailure(
  { contract, args }: HostCall,
  result: JsonObject,
): { message: string; outcome: Outcome } | undefined {
  const { success, verified, message, output, ...details } = result;
  const told = [message, output].filter(Boolean).join("\n");
  if (success === false) {
    const outcome = contract.name === "delete_layer" ? "not_started" : "reported_error";
    return { message: `${told} ${JSON.stringify(details)}`.replace(/ \{\}$/, "").trim(), outcome };
  }
  if (verified === false) {
    const checks = JSON.stringify(result.verification);
    return { message: `The graph was changed, but its verification failed: ${checks}`, outcome: "committed" };
  }
  if (
    contract.name === "project_curve" && Array.isArray(result.result_ids) && result.result_ids.length === 0
  ) {
    return { message: "The curve misses every target. Check the direction.", outcome: "not_started" };
  }
  if (contract.name === "create_layer" && args.parent && /^[0-]+$/.test(String(result.parent))) {
    return {
      message: `No layer is called "${args.parent}", so "${result.name}" was made at the root.`,
      outcome: "committed",
    };
  }
  // An unknown layer leaves the current one as it was, and that is what comes back.
  const wanted = String(args.guid ?? args.name ?? "").toLowerCase().split("::").at(-1);
  if (
    contract.name === "get_or_set_current_layer" && wanted &&
    ![result.id, result.name].some((each) => String(each).toLowerCase() === wanted)
  ) {
    return { message: `No such layer. The current one is still "${result.name}".`, outcome: "not_started" };
  }
  return undefined;
}

function partlyFailed(command: string, result: JsonObject): CallError {
  const made = created(result);
  const delta = isObject(result._delta) ? result._delta : {};
  // An entry that fails after its object was added leaves that object behind.
  const orphanCount = Math.max(0, Number(delta.created_count ?? 0) - made.length);
  const madeIds = new Set(made.map(({ id }) => id));
  const orphans = Array.isArray(delta.created_ids) ? delta.created_ids.filter((id) => !madeIds.has(id)) : [];
  const remains = command === "create_objects"
    ? `These remain in the document: ${made.map(({ label, id }) => `${label} ${id}`).join(", ") || "none"}.` +
      (orphanCount > 0
        ? ` The failed entries also left ${orphanCount} unfinished: ${
          orphans.join(", ") || "ids not reported"
        }.`
        : "")
    : `The other ${result.success_count} remain modified.`;
  const failed = JSON.stringify(result.errors).replace(/"object_(\d+)"/g, '"objects[$1]"');
  return new CallError(
    "PARTIAL_FAILURE",
    `rhinomcp cannot roll back, and ${result.failure_count} of ${result.total} entries failed: ${failed} ${remains}`,
    { source: "plugin", outcome: "partial" },
  );
}

function created({ objects }: JsonObject): { label: string; id: unknown }[] {
  return Object.entries(isObject(objects) ? objects : {}).flatMap(([label, entry]) =>
    isObject(entry) && entry.id
      ? [{ label: label.replace(/^object_(\d+)$/, "objects[$1]"), id: entry.id }]
      : []
  );
}
