// What each version of rhinomcp's plugin acts on. It ignores everything else without a word, so we refuse it.
import { CallError } from "../../../base/errors.ts";
import { isObject, type JsonObject } from "../../../base/json.ts";
import type { Schema } from "../../../contracts/contract.ts";
import argumentsOfFirstVersion from "./arguments.json" with { type: "json" };

/** Each command's arguments in 0.3.2, with the defaults that its own server sends. */
const KNOWN: Record<string, JsonObject | undefined> = argumentsOfFirstVersion;

const ADDED: Record<string, { since: string; names: string } | undefined> = {
  create_planar_region: { since: "0.4.0", names: "outer_curve_id inner_curve_ids name" },
  sweep1: { since: "0.4.0", names: "cap_planar_ends" },
  get_context: { since: "0.5.0", names: "" },
  set_camera: { since: "0.5.0", names: "viewport location target up lens_length projection" },
  zoom_to: { since: "0.5.0", names: "target viewport object_ids layer" },
  get_objects: { since: "0.5.0", names: "ids selected_only include_hidden include_locked" },
  capture_viewport: {
    since: "0.5.0",
    names: "format display_mode camera_location camera_target lens_length frame_object_ids frame_bbox",
  },
};

const SHAPE_PARAMS: Record<string, string | undefined> = {
  POINT: "x y z",
  LINE: "start end",
  POLYLINE: "points",
  CIRCLE: "center radius",
  ARC: "center radius angle",
  ELLIPSE: "center radius_x radius_y",
  CURVE: "points degree",
  BOX: "width length height",
  SPHERE: "radius",
  CYLINDER: "radius height cap",
  CONE: "radius height cap",
  SURFACE: "count points degree closed",
};

/** Before 0.5.0 these would be taken for user-text keys. */
export const NEWER_FILTERS: string[] = ["ids", "layer", "type", "hidden", "locked"];

export function requireCommand(command: string, { commands, version }: JsonObject): void {
  const offered = Array.isArray(commands) && commands.some((each) => each?.name === command);
  if (!offered || !(KNOWN[command] ?? ADDED[command])) {
    throw unsupported(`has no ${command}`, String(version));
  }
}

/** The arguments over their defaults. Throws for one that would be ignored. */
export function understood(command: string, args: unknown, schema: Schema, version: string): JsonObject {
  const known = KNOWN[command] ?? {};
  const added = ADDED[command];
  const names = [
    ...Object.keys(known),
    ...added && isAtLeast(version, added.since) ? added.names.split(" ") : [],
  ];
  const params = Object.fromEntries(Object.entries(known).filter(([, value]) => value !== null));
  for (const [name, value] of Object.entries(isObject(args) ? args : {})) {
    if (names.includes(name)) params[name] = value;
    else if (value !== (schema.properties?.[name]?.default ?? false)) throw ignoring(`"${name}"`, version);
  }
  const ignored = acceptedButIgnored(command, params, version);
  if (ignored) throw ignoring(ignored, version);
  return params;
}

function acceptedButIgnored(
  command: string,
  params: JsonObject,
  version: string,
): string | undefined | false {
  switch (command) {
    case "create_object": {
      const used = SHAPE_PARAMS[String(params.type)]?.split(" ");
      const stray = Object.keys(Object(params.params)).find((name) => !used?.includes(name));
      if (stray === undefined) return undefined;
      // No plugin has this one.
      throw new CallError(
        "INVALID_INPUT",
        `A ${params.type} takes ${used?.join(", ")} and not "${stray}". Place it with translation.`,
      );
    }
    case "modify_object":
      return "visible" in params && '"visible"';
    case "sweep1":
      return params.closed === true && '"closed"';
    case "loft":
      return Number(params.loft_type) > 3 && `loft_type ${params.loft_type}`;
    case "create_layer":
      return String(params.parent).includes("::") && !isAtLeast(version, "0.4.0") &&
        "a parent given as a path";
    case "select_objects": {
      const newer = NEWER_FILTERS.find((key) => key in Object(params.filters));
      return newer && !isAtLeast(version, "0.5.0") && `the meaning of the filter "${newer}"`;
    }
    default:
      return undefined;
  }
}

export function ignoring(what: string, version: string): CallError {
  return unsupported(`would ignore ${what}`, version);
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
