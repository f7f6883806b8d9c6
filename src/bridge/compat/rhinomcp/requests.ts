// Turns a tool's arguments into rhinomcp's wire params.
import { CallError } from "../../../base/errors.ts";
import { isObject, type JsonObject, tryParse } from "../../../base/json.ts";
import type { HostCall } from "../../messages.ts";
import { ignoring, NEWER_FILTERS, requireCommand, understood } from "./support.ts";

export function toParams({ contract, args, idempotencyKey }: HostCall, capabilities: JsonObject): JsonObject {
  const command = contract.name;
  const version = String(capabilities.version);
  requireCommand(command, capabilities);
  if (idempotencyKey !== undefined) throw ignoring('"idempotencyKey"', version);
  // Its own server never sends this tool's argument; ours uses it to search the contracts.
  if (command === "describe_capabilities") return {};

  const given = understood(command, args, contract.arguments, version);
  const params = command.startsWith("gh_") ? withCanvasValues(given, version) : given;
  const entrySchema = contract.arguments.properties?.objects?.items ?? {};
  const entriesAs = (single: string) =>
    [params.objects].flat().map((entry) => understood(single, entry, entrySchema, version));

  switch (command) {
    case "create_object":
      return { params: {}, ...params };
    case "create_objects":
      // Labels must be unique: entries under one label would collapse into a single object.
      return Object.fromEntries(
        entriesAs("create_object").map((entry, index) => [`object_${index}`, { params: {}, ...entry }]),
      );
    case "modify_objects":
      return modifyObjects(entriesAs("modify_object"), params.all === true);
    case "delete_object":
      if (["id", "name", "all"].filter((key) => params[key]).length === 1) {
        return without(params, params.all ? [] : ["all"]);
      }
      throw new CallError("INVALID_INPUT", "Give exactly one of id, name and all.");
    case "create_layer":
      return { name: null, ...params };
    case "select_objects": {
      const filters = Object.entries(Object(params.filters))
        .map(([key, value]) => [key, NEWER_FILTERS.includes(key) ? value : [value].flat()]);
      return { ...params, filters: Object.fromEntries(filters) };
    }
    case "get_objects":
      return params.type_filter
        ? { ...params, type_filter: String(params.type_filter).toUpperCase() }
        : params;
    case "get_object_info":
    case "get_object_attributes":
      return without(params, params.id ? ["name"] : []);
    case "update_object_attributes":
      return without(params, params.clear_user_strings ? [] : ["clear_user_strings"]);
    case "analyze_objects":
    case "section_profile":
      return without(params, params.selected ? [] : ["selected"]);
    case "create_planar_region":
      return { inner_curve_ids: [], ...params };
    case "capture_viewport":
    case "gh_capture_preview":
      return { ...params, width: clampPixels(params.width), height: clampPixels(params.height) };
    case "gh_set_parameter_value":
    case "gh_get_parameter_value":
      // The plugin prefers an index to a name, so a default index would pick the wrong port.
      return without(params, params.input_name || params.output_name ? ["input_index", "output_index"] : []);
    default:
      return params;
  }
}

function modifyObjects(objects: JsonObject[], all: boolean): JsonObject {
  const selected = objects.filter((entry) => entry.id || entry.name).length;
  // The plugin skips an entry with no selector, and with "all" it applies one that has a selector twice.
  if (all ? objects.length !== 1 || selected > 0 : selected < objects.length) {
    throw new CallError(
      "INVALID_INPUT",
      "Give each entry an id or a name, or give all:true and one entry with neither.",
    );
  }
  // The mere presence of "all" counts as true there.
  return all ? { objects, all } : { objects };
}

/** A canvas value is published as text that holds JSON, and only our plugin reads it that way. */
function withCanvasValues(entry: JsonObject, version: string): JsonObject {
  const result = { ...entry };
  for (const list of ["components", "values", "operations"]) {
    const items = entry[list];
    if (Array.isArray(items)) {
      result[list] = items.map((item) => isObject(item) ? withCanvasValues(item, version) : item);
    }
  }
  if (typeof entry.value === "string" && !/panel/i.test(String(entry.component_name))) {
    const parsed = tryParse(entry.value) ?? undefined;
    // "1.50" stays as typed, in case it is meant for a panel.
    if (typeof parsed === "object" || String(parsed) === entry.value) result.value = parsed ?? entry.value;
  }
  if (
    [result.value].flat().some((each) => isObject(each) && Object.keys(each).some((key) => key !== "origin"))
  ) {
    throw ignoring("a plane's orientation", version);
  }
  return result;
}

function without(params: JsonObject, names: string[]): JsonObject {
  return Object.fromEntries(Object.entries(params).filter(([name]) => !names.includes(name)));
}

function clampPixels(size: unknown): number {
  return Math.min(Math.max(Number(size), 100), 1999);
}
