// Turns a tool's arguments into rhinomcp's wire params. That plugin ignores what it does not know, so we refuse it.
import type { Schema } from "../../contracts/contract.ts";
import { isObject, type JsonObject } from "../../json.ts";
import { CallError } from "../errors.ts";
import type { HostCall } from "../messages.ts";
import argumentsOfFirstVersion from "./arguments.json" with { type: "json" };

/** Each command's arguments in 0.3.2, with the defaults that its own server sends. */
const KNOWN: Record<string, JsonObject | undefined> = argumentsOfFirstVersion;

const ADDED: Record<string, { since: string; names: string[] } | undefined> = {
  create_planar_region: { since: "0.4.0", names: ["outer_curve_id", "inner_curve_ids", "name"] },
  sweep1: { since: "0.4.0", names: ["cap_planar_ends"] },
  get_context: { since: "0.5.0", names: [] },
  set_camera: {
    since: "0.5.0",
    names: ["viewport", "location", "target", "up", "lens_length", "projection"],
  },
  zoom_to: { since: "0.5.0", names: ["target", "viewport", "object_ids", "layer"] },
  get_objects: { since: "0.5.0", names: ["ids", "selected_only", "include_hidden", "include_locked"] },
  capture_viewport: {
    since: "0.5.0",
    names: [
      "format",
      "display_mode",
      "camera_location",
      "camera_target",
      "lens_length",
      "frame_object_ids",
      "frame_bbox",
    ],
  },
};

/** Accepted by its server, and then ignored by its plugin. */
const IGNORED: Record<string, string | undefined> = { modify_object: "visible", sweep1: "closed" };

/** Before 0.5.0 these would be taken for user-text keys. */
const NEWER_FILTERS = ["ids", "layer", "type", "hidden", "locked"];

const OMITTED_WHEN_EMPTY =
  /^(name|color|plane|parameters|point_ids|guid|query|category|component_\w+|\w*(_id|nickname|_name))$/;

export function toParams({ contract, args, idempotencyKey }: HostCall, capabilities: JsonObject): JsonObject {
  const command = contract.name;
  const version = String(capabilities.version);
  const offered = Array.isArray(capabilities.commands) &&
    capabilities.commands.some((each) => each?.name === command);
  if (!offered || !(KNOWN[command] ?? ADDED[command])) throw unsupported(`has no ${command}`, version);
  if (idempotencyKey !== undefined) throw unsupported('would ignore "idempotencyKey"', version);
  // Its own server never sends this tool's argument; ours uses it to search the contracts.
  if (command === "describe_capabilities") return {};
  const params = understood(command, args, contract.arguments, version);
  const entries = (schemaOf: string) =>
    (Array.isArray(params.objects) ? params.objects : [])
      .map((entry) =>
        understood(schemaOf, entry, contract.arguments.properties?.objects?.items ?? {}, version)
      );

  switch (command) {
    case "create_object":
      return { params: {}, ...params };
    case "create_objects":
      // Labels must be unique: entries under one label would collapse into a single object.
      return Object.fromEntries(
        entries("create_object").map((entry, index) => [`object_${index}`, { params: {}, ...entry }]),
      );
    case "modify_objects":
      return modifyObjects(entries("modify_object"), params.all === true);
    case "delete_object":
      if (["id", "name", "all"].filter((key) => params[key]).length === 1) {
        return without(params, params.all ? [] : ["all"]);
      }
      throw new CallError("INVALID_INPUT", "Give exactly one of id, name and all.");
    case "create_layer":
      if (String(params.parent).includes("::") && !isAtLeast(version, "0.4.0")) {
        throw unsupported("would ignore a parent given as a path", version);
      }
      return { name: null, ...params };
    case "select_objects": {
      const newer = isAtLeast(version, "0.5.0")
        ? undefined
        : NEWER_FILTERS.find((key) => key in Object(params.filters));
      if (newer) throw unsupported(`would take the filter "${newer}" for user text`, version);
      return { filters: {}, ...params };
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

function understood(command: string, args: unknown, schema: Schema, version: string): JsonObject {
  const added = ADDED[command];
  const known = KNOWN[command] ?? {};
  const params = Object.fromEntries(Object.entries(known).filter(([, value]) => value !== null));
  for (const [name, value] of Object.entries(isObject(args) ? args : {})) {
    const isKnown = Object.hasOwn(known, name) ||
      (added?.names.includes(name) && isAtLeast(version, added.since));
    const isEmpty = value === "" || (Array.isArray(value) && value.length === 0);
    if (isEmpty && OMITTED_WHEN_EMPTY.test(name) && name !== "new_name" && name !== "new_nickname") continue;
    if (isKnown && IGNORED[command] !== name) params[name] = value;
    else if (name === "visible" || value !== (schema.properties?.[name]?.default ?? false)) {
      throw unsupported(`would ignore "${name}"`, version);
    }
  }
  return params;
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

function without(params: JsonObject, names: string[]): JsonObject {
  return Object.fromEntries(Object.entries(params).filter(([name]) => !names.includes(name)));
}

function clampPixels(size: unknown): number {
  return Math.min(Math.max(Number(size), 100), 1999);
}

function isAtLeast(version: string, wanted: string): boolean {
  return /^\d/.test(version) && version.localeCompare(wanted, "en", { numeric: true }) >= 0;
}

function unsupported(lack: string, version: string): CallError {
  return new CallError(
    "PLUGIN_UPDATE_REQUIRED",
    `The connected plugin is rhinomcp ${version}, which ${lack}. The cadbridge plugin has it: ` +
      'run "cadbridge install" and restart Rhino.',
  );
}
